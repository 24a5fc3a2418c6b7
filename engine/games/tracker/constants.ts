export const FIGURES = ['level', 'lastLevel', 'lives', 'stars', 'players'] as const;
export type Figure = (typeof FIGURES)[number];

/** How many typed cards a pile remembers. */
export const PILE_MEMORY = 6;

/** The changes that carry no figure, and that Undo can take back. */
export const EVENTS = [
  'start',
  'completeLevel',
  'loseLife',
  'useStar',
  'forgive',
  'dismissLower', // the lower card was a typing slip
  'replaceTop', // the card on top was the slip, and the lower one takes its place
  'playOnBlind',
  'playAgain',
  'newGame',
] as const;

/** Round one real table. */
export const MAX_TRACKED_PLAYERS = 8;
