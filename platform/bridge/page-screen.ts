import type { ReadonlySignal } from '@preact/signals';
import type { Hub } from '../hub/hub';
import { directWire } from './direct';
import { newScreenState, type Screen, speakOn } from './screen';

/** The web page's screen, whose hub is in the same page. */
export function pageScreen(
  hub: Hub,
  { holdsHand }: { holdsHand: ReadonlySignal<boolean> },
): Screen {
  const state = newScreenState();
  const send = speakOn(directWire(hub), state, () => ({
    holdsHand: holdsHand.value,
    takesInput: true,
  }));
  return { ...state, send };
}
