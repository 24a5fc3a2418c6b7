import type { InferOutput } from 'valibot';
import { type Pile, precedes } from './cards';
import type { levelRecordSchema, moveSchema } from './schemas';

/** One card leaving a hand. */
export type Move = InferOutput<typeof moveSchema>;
export type MoveKind = Move['kind'];
/** A level that has ended, every card face up. */
export type LevelRecord = InferOutput<typeof levelRecordSchema>;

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
