/** The published games' own names, which no language changes. */
export const GAME_TITLES = { mind: 'The Mind', 'the-game': 'The Game' } as const;
export type CardGame = keyof typeof GAME_TITLES;
