import { MOST_PLAYERS, VARIANTS } from '../../../engine/games/the-game/rules/options';
import { SKILLS } from '../../../engine/room/skills';
import { measure, type Observer } from './bot-games';

const games = Number(process.argv[2] ?? 2000);
const filter = process.argv[3] ?? '';
const rows = VARIANTS.flatMap((variant) =>
  SKILLS.flatMap((skill) => [true, false].map((hasMarks) => ({ variant, skill, hasMarks }))),
)
  .map((row) => ({ ...row, names: [row.variant, row.skill, row.hasMarks ? 'yes' : 'no'] }))
  .filter(({ names }) => names.join(' ').startsWith(filter));
if (!Number.isInteger(games) || games < 1 || rows.length === 0) {
  console.error(
    'Usage: npm run win-rates:the-game -- [games for each figure, 2000 by default] [the start of a row, such as "standard steady"]',
  );
  process.exit(2);
}

const sizes = Array.from({ length: MOST_PLAYERS }, (_, index) => index + 1);
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

console.log(`Games won of ${games} (and the mean of the cards left), by number of players\n`);
const heads = ['Rules', 'Skill', 'Marks', ...sizes, 'Mean move', 'Slowest move'];
printRow(...heads);
printRow(...heads.map(() => '---'));
for (const { names, ...row } of rows) {
  const moves = { count: 0, totalMs: 0, slowestMs: 0 };
  const time: Observer = (choose) => {
    const [startedAt, usage] = [performance.now(), process.cpuUsage()];
    const command = choose();
    const { user, system } = process.cpuUsage(usage);
    // The clock also counts other programs, and processor time also counts Node's other threads.
    const ms = Math.min(performance.now() - startedAt, (user + system) / 1000);
    moves.count++;
    moves.totalMs += ms;
    moves.slowestMs = Math.max(moves.slowestMs, ms);
    return command;
  };
  const cells = sizes.map((players) => {
    if (players === 1 && row.hasMarks) return '';
    const { winRate, meanLeft } = measure({ ...row, players }, games, time);
    return `${(100 * winRate).toFixed(1)}% (${meanLeft.toFixed(1)})`;
  });
  printRow(
    ...names,
    ...cells,
    `${(moves.totalMs / moves.count).toFixed(2)} ms`,
    `${moves.slowestMs.toFixed(0)} ms`,
  );
}
