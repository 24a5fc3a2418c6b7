import type { Thought } from '../../room/game-type';
import type { SeatId } from '../../room/view';
import type { TheGameCommand } from './commands';
import { lessonFor } from './rules/practice';
import type { Board } from './view';

/** Slow enough to be read about while it happens. */
const MOVE_MS = 1200;

export interface PracticeBot {
  /** The board that it is looking at, and when it will have done so for long enough. */
  looking: { at: string; until: number } | null;
}

/** Plays its own lessons, one at a time. */
export function followScript(
  bot: PracticeBot,
  board: Board,
  { me, hand }: { me: SeatId; hand: number[] },
  now: number,
): Thought<TheGameCommand> {
  const { id, turn, moves } = board;
  const lesson = lessonFor(board, me, hand);
  if (lesson.name === 'goFirst' || lesson.name === 'watch') return { command: null, wakeAt: null };
  const at = [id, turn, moves].join();
  if (bot.looking?.at !== at) bot.looking = { at, until: now + MOVE_MS };
  if (now < bot.looking.until) return { command: null, wakeAt: bot.looking.until };
  const command: TheGameCommand =
    'card' in lesson
      ? { type: 'place', turn, card: lesson.card, pile: lesson.pile }
      : { type: lesson.name === 'stuck' ? 'endGame' : 'endTurn', turn };
  return { command, wakeAt: null };
}
