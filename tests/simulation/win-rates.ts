import { MAX_PLAYERS, MIN_PLAYERS, MODE_NAMES } from '../../engine/games/mind/rules/modes';
import type { Options } from '../../engine/games/mind/rules/options';
import { SKILLS, type Skill } from '../../engine/room/skills';
import { measure } from './bot-games';

const games = Number(process.argv[2] ?? 400);
if (!Number.isInteger(games) || games < 1) {
  console.error('Usage: npm run win-rates -- [games for each figure, 400 by default]');
  process.exit(2);
}

const sizes = Array.from(
  { length: MAX_PLAYERS - MIN_PLAYERS + 1 },
  (_, index) => MIN_PLAYERS + index,
);
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function report(name: string, options: Partial<Options>, skill: Skill): void {
  const cells = sizes.map((players) => {
    const { winRate, minutes } = measure(options, players, skill, games);
    const percent = Math.round(100 * winRate);
    return percent > 0 ? `${percent}%, ${Math.round(minutes)} min` : '0%';
  });
  printRow(name, skill, ...cells);
}

console.log(`Games won of ${games}, and the length of a win, by number of players\n`);
printRow('Game', 'Skill', ...sizes);
printRow('---', '---', ...sizes.map(() => '---'));
for (const mode of MODE_NAMES) for (const skill of SKILLS) report(mode, { mode }, skill);
report('short', { preset: 'short' }, 'steady');
report('family', { preset: 'family' }, 'novice');
