import { kept } from '../../engine/games/the-game/kept';
import type { TheGameTable } from '../../engine/games/the-game/view';
import { t } from '../../messages';
import type { KeptGameScreens } from '../kept/kept-game';

export const keptTheGame: KeptGameScreens<TheGameTable> = {
  rules: kept,
  figure: ({ score, goal }) => goal - score,
  score: (count) => t.kept.cardsLeft({ count }),
  best: (count) => t.kept.bestCardsLeft({ count }),
  captions: { evenings: t.kept.cardsCaption, games: t.kept.cardsByGame },
  gained: t.kept.cardsGained,
  variant: (variant) => t.kept.theGameVariant({ variant }),
  playAgain: () => ({ type: 'playAgain' }),
};
