import type { SeatId } from '../../../room/view';
import type { Board } from '../view';
import { cardsOwed, isTurnOf, topsOf } from './board';
import { fits, isBackwards, type Pile, type Placement, placementsOf } from './piles';

// A practice is twelve cards for two players, dealt so that each lesson comes up.

export const PRACTICE_PLAYERS = 2;
export const PRACTICE_HAND_SIZE = 4;
/** The learner's hand, the bot's, and then the draw pile. */
export const PRACTICE_DECK = [4, 28, 33, 96, 9, 38, 88, 93, 85, 80, 41, 76];

/** The cards of the first turns. The bot's 38 sets up the learner's backwards trick. */
const SCRIPT: Placement[][] = [
  [
    { card: 4, pile: 'up-1' },
    { card: 96, pile: 'down-1' },
  ],
  [
    { card: 93, pile: 'down-1' },
    { card: 38, pile: 'up-2' },
  ],
  [{ card: 28, pile: 'up-2' }],
  [
    { card: 9, pile: 'up-1' },
    { card: 88, pile: 'down-1' },
    { card: 41, pile: 'up-1' },
    { card: 76, pile: 'down-2' },
  ],
];
/** The learner has just played the trick, and holds the 33 for that pile. */
const MARK = { turn: 3, pile: 'up-2' } as const;

/** `place` and `backwards` follow the script, and `finish` is a suggestion once that is left. */
export type Lesson =
  | { name: 'goFirst' | 'watch' | 'endTurn' | 'stuck' }
  | ({ name: 'place' | 'backwards' | 'finish' } & Placement)
  | { name: 'mark'; pile: Pile };

/** What a seat should do now. It has an answer however far the learner strays. */
export function lessonFor(board: Board, me: SeatId, hand: readonly number[]): Lesson {
  if (board.active === null) return { name: 'goFirst' };
  if (!isTurnOf(board, me)) return { name: 'watch' };
  const tops = topsOf(board);
  const script = SCRIPT[board.turn - 1];
  const next = script?.find((step) => hand.includes(step.card) && fits(tops, step));
  if (next) return { name: isBackwards(tops, next) ? 'backwards' : 'place', ...next };
  const isOwing = cardsOwed(board) > 0;
  const [nearest] = placementsOf(tops, hand);
  if (nearest && (isOwing || !script)) return { name: 'finish', ...nearest };
  if (isOwing) return { name: 'stuck' };
  const hasMarked = board.marks.some(({ seat }) => seat === me);
  return board.turn === MARK.turn && !hasMarked
    ? { name: 'mark', pile: MARK.pile }
    : { name: 'endTurn' };
}
