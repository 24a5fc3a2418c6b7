import type { Thought } from '../../../room/game-type';
import type { PlayerCommand } from '../commands';
import { lessonFor } from '../rules/practice';
import type { GameView } from '../view';
import { type MindSeen, otherPlayers } from './seen';

/** The press that a bot in a practice means to make. `dueAt` is null once it has. */
export type PracticePlan = { key: string; dueAt: number | null } | null;

/** The same for every card, so that a practice gives away nothing of the secret. */
const DELAY_MS = { ready: 400, star: 600, tap: 1200, mistake: 700 };

function wanted(seen: MindSeen, game: GameView): [PlayerCommand, number] | null {
  const { run, phase, settling, seats } = seen.table;
  const mine = seats.find(({ id, watching }) => id === seen.me && !watching);
  if (!mine || settling) return null;
  const isAsked = otherPlayers(seen).some(({ bot, star }) => star && !bot);
  if (isAsked !== mine.star)
    return [{ type: 'star', run, vote: isAsked ? 'raise' : 'lower' }, DELAY_MS.star];
  if (phase === 'focus' && !mine.ready)
    return [{ type: 'ready', run, ready: true }, DELAY_MS.ready];
  // Whoever would rather play on than throw the star isn't kept waiting.
  const lesson = lessonFor({ level: game.level, stars: 0 }, game.openHands ?? []);
  if (phase !== 'playing' || lesson?.name === 'star' || lesson?.seat !== seen.me) return null;
  return [{ type: 'play', run, card: lesson.card }, DELAY_MS[lesson.name]];
}

/** With open hands a bot follows the lesson, and doesn't time its cards. */
export function practise(
  bot: { practice: PracticePlan },
  seen: MindSeen,
  game: GameView,
  now: number,
): Thought<PlayerCommand> {
  const [command, delayMs = 0] = wanted(seen, game) ?? [];
  const key = JSON.stringify(command ?? null);
  if (bot.practice?.key !== key) bot.practice = { key, dueAt: command ? now + delayMs : null };
  const { dueAt } = bot.practice;
  if (!command || dueAt === null || now < dueAt) return { command: null, wakeAt: dueAt };
  bot.practice.dueAt = null;
  return { command, wakeAt: null };
}
