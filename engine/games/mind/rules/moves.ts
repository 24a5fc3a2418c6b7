import { type Card, type Pile, precedes } from './cards';
import type { Reward } from './modes';

export type SeatId = number;

export const MOVE_KINDS = [
  'played',
  'mistake', // played while a lower card was held
  'late', // played face down after a mistake had passed it
  'skipped', // set aside by a mistake
  'starred', // discarded for a star
  'left', // set aside because its holder left
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** One card leaving a hand. */
export interface Move {
  seat: SeatId;
  pile: Pile;
  /** Null while it lies face down. */
  card: Card | null;
  kind: MoveKind;
  /** Playing time since the level began, pauses left out. */
  atMs: number;
  /** A close call: it was pressed this long before a lower card, inside the referee's window. */
  closeMs?: number;
}

/** A level that has ended, every card face up. */
export interface LevelRecord {
  level: number;
  moves: Move[];
  /** The piles that were played face down, and are turned over now. */
  faceDown: Pile[];
  livesLost: number;
  reward: Reward | null;
}

export const isOnPile = ({ kind }: Move): boolean =>
  kind === 'played' || kind === 'mistake' || kind === 'late';

/** A pile's cards, from the bottom up. */
export const movesOn = (moves: readonly Move[], pile: Pile): Move[] =>
  moves.filter((move) => move.pile === pile && isOnPile(move));

/** Adds moves in order, except that a face-up card slips under any higher one already played. */
export function withMoves<Kind extends Move>(
  earlier: readonly Kind[],
  added: readonly Kind[],
  faceDown: readonly Pile[],
): Kind[] {
  const moves = [...earlier];
  for (const move of added) {
    const { card } = move;
    const slips = card !== null && isOnPile(move) && !faceDown.includes(move.pile);
    const above = slips
      ? moves.findIndex((other) => isOnPile(other) && precedes(card, other.card ?? card))
      : -1;
    moves.splice(above < 0 ? moves.length : above, 0, move);
  }
  return moves;
}
