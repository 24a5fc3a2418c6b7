export const MOST_PLAYERS = 5;

/** `expert` asks for three cards a turn. `harder` also makes each hand one card smaller. */
export const VARIANTS = ['standard', 'expert', 'harder'] as const;
export type Variant = (typeof VARIANTS)[number];

/** What the host chooses. */
export interface Options {
  variant: Variant;
}

export const DEFAULT_OPTIONS: Options = { variant: 'standard' };

export const LARGEST_HAND = 8;

export const handSizeFor = (variant: Variant, players: number): number =>
  LARGEST_HAND - (Math.min(players, 3) - 1) - (variant === 'harder' ? 1 : 0);

/** The fewest cards that make a turn. */
export function leastFor(variant: Variant, drawPile: number): number {
  if (drawPile === 0) return 1;
  return variant === 'standard' ? 2 : 3;
}

/** Fewer cards left than this is an excellent game. */
export const EXCELLENT_BELOW = 10;
