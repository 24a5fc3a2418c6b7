import { type ReadonlySignal, signal } from '@preact/signals-core';
import { browser } from 'wxt/browser';
import { siteOf } from './sites';

/** `x` and `y` run from 0 to 1 across the room that is left, so any window has space for them. */
export interface Place {
  x: number;
  y: number;
  collapsed: boolean;
}

export interface StoredPlace {
  place: ReadonlySignal<Place>;
  move(change: Partial<Place>): void;
  save(): void;
}

/** A strip at the top left, since calls keep their controls at the foot and their chat on the right. */
const FIRST_PLACE: Place = { x: 0, y: 0, collapsed: true };

const fraction = (value: unknown, otherwise: number): number =>
  Number.isFinite(value) ? Math.min(1, Math.max(0, value as number)) : otherwise;

/** In the extension's storage: the page's own would be open to its scripts. */
export async function loadPlace(): Promise<StoredPlace> {
  const key = `place.1:${siteOf(location.hostname)}`;
  const place = signal(FIRST_PLACE);
  function move(change: Partial<Place>): void {
    const { x, y, collapsed } = place.peek();
    place.value = {
      x: fraction(change.x, x),
      y: fraction(change.y, y),
      collapsed: (change.collapsed ?? collapsed) === true,
    };
  }
  move((await browser.storage.local.get(key))[key] ?? {});
  return { place, move, save: () => void browser.storage.local.set({ [key]: place.peek() }) };
}
