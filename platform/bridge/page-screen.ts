import type { ReadonlySignal } from '@preact/signals';
import type { Runtime } from '../runtime/runtime';
import { directWire } from './direct';
import { newScreenState, type Screen, speakOn } from './screen';

/** The web page's screen, whose runtime is in the same page. */
export function pageScreen(
  runtime: Runtime,
  { holdsHand }: { holdsHand: ReadonlySignal<boolean> },
): Screen {
  const state = newScreenState();
  const send = speakOn(directWire(runtime), state, () => ({
    holdsHand: holdsHand.value,
    takesInput: true,
  }));
  return { ...state, send };
}
