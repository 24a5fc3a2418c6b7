import type { ReadonlySignal } from '@preact/signals';
import type { Runtime } from '../runtime/runtime';
import { bindChannel, type ClientHandle, newHandleState } from './client-handle';
import { directChannel } from './direct';

/** The web page's screen, whose runtime is in the same page. */
export function connectWebPage(
  runtime: Runtime,
  { holdsHand }: { holdsHand: ReadonlySignal<boolean> },
): ClientHandle {
  const state = newHandleState();
  const send = bindChannel(directChannel(runtime), state, () => ({
    holdsHand: holdsHand.value,
    takesInput: true,
  }));
  return { ...state, send };
}
