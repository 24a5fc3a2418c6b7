import {
  BACKWARDS,
  fits,
  jumpOf,
  type Placement,
  type Tops,
} from '../../../engine/games/the-game/rules/piles';
import { t } from '../../../messages';

/** What a card would do to a pile: its jump, if it may go there at all. */
export type Effect = number | 'noFit';

export const effectOf = (tops: Tops, placement: Placement): Effect =>
  fits(tops, placement) ? jumpOf(tops, placement) : 'noFit';

export function effectWords(effect: Effect): string {
  if (effect === 'noFit') return t.theGame.noFit();
  return effect === -BACKWARDS ? t.theGame.trick() : t.theGame.jump({ count: effect });
}
