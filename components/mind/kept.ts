import { kept } from '../../engine/games/mind/kept';
import { MODE_NAMES } from '../../engine/games/mind/rules/modes';
import type { MindTable } from '../../engine/games/mind/view';
import { t } from '../../messages';
import type { KeptGameScreens } from '../kept/kept-game';
import { MODE_LABELS } from './words';

export const keptMind: KeptGameScreens<MindTable> = {
  rules: kept,
  figure: ({ score }) => score,
  score: (level) => t.kept.level({ level }),
  best: (level) => t.kept.bestLevel({ level }),
  captions: { evenings: t.kept.levelsCaption, games: t.kept.levelsByGame },
  gained: t.kept.levelsGained,
  variant(variant) {
    const [name, preset = ''] = variant.split(' ');
    const mode = MODE_NAMES.find((mode) => mode === name) ?? 'classic';
    return t.kept.mindVariant({ mode: MODE_LABELS[mode](), preset });
  },
  playAgain: ({ run }) => ({ type: 'playAgain', run }),
};
