import type { KeptGame } from '../../kept/game';
import { VARIANTS } from './rules/options';
import { DECK_SIZE } from './rules/piles';
import type { TheGameTable } from './view';

/** A score is the number of cards played, so that higher is better. */
export const kept: KeptGame<TheGameTable> = {
  resultOf({ board }) {
    if (!board?.outcome || board.isPractice || board.players.length === 0) return null;
    return {
      id: board.id,
      variant: board.variant,
      isCustom: false,
      score: board.plays.length,
      goal: DECK_SIZE,
      isWon: board.outcome === 'won',
      players: board.players.length,
    };
  },
  optionsOf: ({ options }) => options,
  ladder: () => VARIANTS.map((variant) => ({ variant, options: { variant } })),
};
