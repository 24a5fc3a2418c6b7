import { CROWD, MAX_PLAYERS, MIN_PLAYERS, MODE_NAMES } from '../../engine/games/mind/rules/modes';
import type { Options } from '../../engine/games/mind/rules/options';
import { SKILLS, type Skill } from '../../engine/room/skills';
import { measure } from './bot-games';

const isCrowd = process.argv.includes('--crowd');
const games = Number(process.argv.slice(2).find((word) => word !== '--crowd') ?? 400);
if (!Number.isInteger(games) || games < 1) {
  console.error('Usage: npm run win-rates -- [--crowd] [games for each figure, 400 by default]');
  process.exit(2);
}

const from = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
// A crowd is compared with four players, on other seeds than its rules were tuned on.
const sizes = isCrowd ? [4, ...from(CROWD, MAX_PLAYERS)] : from(MIN_PLAYERS, CROWD - 1);
const firstSeed = isCrowd ? 100_000 : 0;
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function report(name: string, options: Partial<Options>, skill: Skill): void {
  const cells = sizes.map((players) => {
    const { winRate, minutes } = measure(options, players, skill, games, firstSeed);
    const percent = Math.round(100 * winRate);
    return percent > 0 ? `${percent}%, ${Math.round(minutes)} min` : '0%';
  });
  printRow(name, skill, ...cells);
}

console.log(`Games won of ${games}, and the length of a win, by number of players\n`);
printRow('Game', 'Skill', ...sizes);
printRow('---', '---', ...sizes.map(() => '---'));
for (const mode of MODE_NAMES) {
  const skills = isCrowd && mode !== 'classic' ? (['steady'] as const) : SKILLS;
  for (const skill of skills) report(mode, { mode }, skill);
}
report('short', { preset: 'short' }, 'steady');
report('family', { preset: 'family' }, 'novice');
