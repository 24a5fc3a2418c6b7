export const LOWEST_CARD = 2;
export const HIGHEST_CARD = 99;
export const DECK_SIZE = HIGHEST_CARD - LOWEST_CARD + 1;
/** A card exactly this far behind a pile's top card may go on it. */
export const BACKWARDS = 10;

export const PILES = ['up-1', 'up-2', 'down-1', 'down-2'] as const;
export type Pile = (typeof PILES)[number];

/** The number that each pile shows. */
export type Tops = Record<Pile, number>;
export const FIRST_TOPS: Tops = { 'up-1': 1, 'up-2': 1, 'down-1': 100, 'down-2': 100 };

export interface Placement {
  card: number;
  pile: Pile;
}

export const fullDeck = (): number[] =>
  Array.from({ length: DECK_SIZE }, (_, index) => LOWEST_CARD + index);

export const isRising = (pile: Pile): boolean => pile === 'up-1' || pile === 'up-2';

export function topsAfter(plays: readonly Placement[]): Tops {
  const tops = { ...FIRST_TOPS };
  for (const { card, pile } of plays) tops[pile] = card;
  return tops;
}

/** How far the card would move the pile along. It is -10 for the backwards trick. */
export const jumpOf = (tops: Tops, { card, pile }: Placement): number =>
  isRising(pile) ? card - tops[pile] : tops[pile] - card;

export const isBackwards = (tops: Tops, placement: Placement): boolean =>
  jumpOf(tops, placement) === -BACKWARDS;

export const fits = (tops: Tops, placement: Placement): boolean =>
  jumpOf(tops, placement) > 0 || isBackwards(tops, placement);

/** Every way to play one of these cards, the smallest jump first. */
export const placementsOf = (tops: Tops, cards: readonly number[]): Placement[] =>
  cards
    .flatMap((card) => PILES.map((pile) => ({ card, pile })))
    .filter((placement) => fits(tops, placement))
    .sort((a, b) => jumpOf(tops, a) - jumpOf(tops, b));
