import { BACKWARDS, HIGHEST_CARD, LOWEST_CARD } from '../rules/piles';

// The search judges thousands of positions a move, so it numbers the piles, in the order of `PILES`.

/** The tops of the two rising piles, then of the two falling ones. */
export type Tops = readonly [number, number, number, number];
export const PILE_INDEXES = [0, 1, 2, 3] as const;
export type PileIndex = (typeof PILE_INDEXES)[number];

/** All that the strategy is told: what a person in the seat could see and remember. */
export interface Situation {
  tops: Tops;
  hand: readonly number[];
  /** The cards that it knows to be on the piles. */
  played: readonly number[];
  drawPile: number;
  /** How many cards each other player holds, from the next to play onward. */
  others: readonly number[];
  /** How many more cards this turn needs. */
  owed: number;
  marks: readonly SeenMark[];
}

/** Another player's mark. */
export interface SeenMark {
  pile: PileIndex;
  strength: number;
  isFromPerson: boolean;
}

export interface Step {
  card: number;
  pile: PileIndex;
}

export const rises = (pile: PileIndex): boolean => pile < 2;
/** The one card that would move a pile backwards. */
export const trickCard = (pile: PileIndex, top: number): number =>
  rises(pile) ? top - BACKWARDS : top + BACKWARDS;
export const isAhead = (pile: PileIndex, top: number, card: number): boolean =>
  rises(pile) ? card > top : card < top;

/** The cards in the draw pile and the others' hands, which a seat can't tell apart. */
export class Unseen {
  /** At each number, how many unseen cards are below it. */
  private readonly below: number[] = [0];

  constructor({ hand, played }: Pick<Situation, 'hand' | 'played'>) {
    const known = new Uint8Array(101);
    for (const card of hand) known[card] = 1;
    for (const card of played) known[card] = 1;
    let count = 0;
    for (let card = 0; card <= 100; card++) {
      if (card >= LOWEST_CARD && card <= HIGHEST_CARD && !known[card]) count++;
      this.below.push(count);
    }
  }

  /** Both ends are included. */
  within(low: number, high: number): number {
    if (low > high || low < 0 || high > 100) return 0;
    return (this.below[high + 1] ?? 0) - (this.below[low] ?? 0);
  }

  has(card: number): boolean {
    return this.within(card, card) > 0;
  }

  cards(): number[] {
    return [...this.below.keys()].filter((card) => this.has(card));
  }

  /** How many of them a card would skip on a pile. Infinite if the pile has passed it. */
  skipped(pile: PileIndex, top: number, card: number): number {
    if (!isAhead(pile, top, card)) return Infinity;
    return rises(pile) ? this.within(top + 1, card - 1) : this.within(card + 1, top - 1);
  }
}
