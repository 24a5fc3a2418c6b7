import { PILES, type Pile } from '../../../engine/games/the-game/rules/piles';
import { timeOf } from '../../ui/press';

/** A press that wanders less than this is a tap. */
const DRAG_PX = 8;

/**
 * Lets the card under a pointer that has just gone down follow it, until it is let go. It moves the
 * element itself, so that nothing is drawn again on the way.
 */
export function dragCard(down: PointerEvent, onDrop: (pile: Pile, at: number) => void): void {
  const card = down.currentTarget as HTMLElement;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let target: HTMLElement | undefined;

  function aimAt(place: HTMLElement | undefined): void {
    target?.removeAttribute('data-aimed');
    place?.setAttribute('data-aimed', '');
    target = place;
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    const hasBegun = card.hasAttribute('data-dragged') || Math.hypot(x, y) >= DRAG_PX;
    if (pointerId !== down.pointerId || !hasBegun) return;
    card.setAttribute('data-dragged', '');
    card.style.translate = `${x}px ${y}px`;
    const under = card.ownerDocument.elementsFromPoint(clientX, clientY) as HTMLElement[];
    aimAt(under.find(({ dataset }) => dataset.pilePlace));
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    const pile = PILES.find((name) => name === target?.dataset.pilePlace);
    listening.abort();
    aimAt(undefined);
    card.removeAttribute('data-dragged');
    card.style.translate = '';
    if (pile && event.type === 'pointerup') onDrop(pile, timeOf(event));
  }

  const page = card.ownerDocument;
  page.addEventListener('pointermove', move, options);
  page.addEventListener('pointerup', end, options);
  page.addEventListener('pointercancel', end, options);
}
