import { headlineBest } from '../../engine/kept/progress';
import type { KeptTable } from '../../engine/kept/table';
import { t } from '../../messages';
import { formatDate } from '../../messages/formats';
import { keptGameOf } from '../games/kept';

export const dayWords = (at: number): string => formatDate(at, { day: 'numeric', month: 'short' });

export function bestWords(table: KeptTable): string {
  const best = headlineBest(table);
  const game = keptGameOf(best?.kind);
  return best && game ? game.best(game.figure(best)) : t.kept.noGamesYet();
}
