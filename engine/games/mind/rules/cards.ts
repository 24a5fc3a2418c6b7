import type { InferOutput } from 'valibot';
import type { pileSchema } from './schemas';

/** A falling card is stored negated, so that on either pile the smaller number is due first. */
export type Card = number;
export type Pile = InferOutput<typeof pileSchema>;

export const pileOf = (card: Card): Pile => (card > 0 ? 'up' : 'down');

/** The number printed on the card. */
export const faceOf = (card: Card): number => Math.abs(card);

export const byRank = (a: Card, b: Card): number => a - b;

/** Whether `card` belongs on the same pile as `other`, and before it. */
export const precedes = (card: Card, other: Card): boolean =>
  card < other && pileOf(card) === pileOf(other);

/** The card that a sorted hand would play on a pile. */
export const nextCard = (hand: readonly Card[], pile: Pile): Card | undefined =>
  hand.find((card) => pileOf(card) === pile);

export function deckOf(size: number, piles: readonly Pile[]): Card[] {
  const faces = Array.from({ length: size / piles.length }, (_, index) => index + 1);
  return piles.flatMap((pile) => faces.map((face) => (pile === 'up' ? face : -face)));
}
