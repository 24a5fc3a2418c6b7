import '../../lobby/lobby.css';
import type { JSX } from 'preact';
import { leastFor, type Variant } from '../../../engine/games/the-game/rules/options';
import { DECK_SIZE } from '../../../engine/games/the-game/rules/piles';
import { t } from '../../../messages';

export const VARIANT_NAMES: Record<Variant, () => string> = {
  standard: t.theGame.standard,
  expert: t.theGame.expert,
  harder: t.theGame.harder,
};

export function Rules({ variant, handSize }: { variant: Variant; handSize: number }): JSX.Element {
  return (
    <section class="rules box" aria-label={t.lobby.rulesInForce()}>
      <p>{t.theGame.summary()}</p>
      <ul class="rules-figures plain-list">
        <li>{t.theGame.leastCards({ count: leastFor(variant, DECK_SIZE) })}</li>
        <li>{t.theGame.handSize({ count: handSize })}</li>
      </ul>
    </section>
  );
}
