import { signal } from '@preact/signals-core';
import { type Browser, browser } from 'wxt/browser';
import type { Send } from '../../engine/client/snapshot';
import { onSignal } from '../extension/messages';
import { PORT_NAME, portWire } from './port';
import { newScreenState, type Screen, speakOn } from './screen';
import type { ScreenEnd } from './wire';

/** A screen in someone else's page. It never starts a runtime, and does nothing while there is none. */
export function callScreen(stop: AbortSignal): Screen {
  const state = newScreenState();
  let line: { port: Browser.runtime.Port; send: Send } | null = null;

  function connect(): void {
    // A runtime has just started, so any older line is to one that has gone.
    line?.port.disconnect();
    const port = browser.runtime.connect({ name: PORT_NAME });
    const wire: ScreenEnd = portWire(port);
    const isVisible = signal(!document.hidden);
    const noteVisibility = (): void => {
      isVisible.value = !document.hidden;
    };
    document.addEventListener('visibilitychange', noteVisibility, { signal: stop });
    line = {
      port,
      send: speakOn(wire, state, () => ({ holdsHand: false, takesInput: isVisible.value })),
    };
    wire.onClose(() => {
      document.removeEventListener('visibilitychange', noteVisibility);
      line = null;
      state.snapshot.value = null;
    });
  }

  const stopListening = onSignal('runtimeUp', () => void connect());
  // The back-forward cache closes a page's Ports.
  addEventListener('pageshow', ({ persisted }) => persisted && connect(), { signal: stop });
  stop.addEventListener('abort', () => {
    // After an update this script is an orphan, and has no runtime left to call.
    if (!browser.runtime?.id) return;
    stopListening();
    line?.port.disconnect();
  });
  connect();
  return { ...state, send: (intent, at) => line?.send(intent, at) };
}
