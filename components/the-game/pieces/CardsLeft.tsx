import type { JSX } from 'preact';
import { t } from '../../../messages';

/** The score: all the cards in hands and in the draw pile. */
export function CardsLeft({ count }: { count: number }): JSX.Element {
  return (
    <span class="level" data-testid="cards-left" data-value={count}>
      {t.theGame.cardsLeft({ count })}
    </span>
  );
}
