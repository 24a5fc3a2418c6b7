import { signal } from '@preact/signals-core';
import { type Browser, browser } from 'wxt/browser';
import type { Send } from '../../engine/client/snapshot';
import { onExtensionMessage } from '../extension/messages';
import type { ScreenEnd } from './channel';
import { bindChannel, type ClientHandle, newHandleState } from './client-handle';
import { PORT_NAME, portChannel } from './port';

/** A screen in someone else's page. It never starts a runtime, and does nothing while there is none. */
export function connectCallPage(stop: AbortSignal): ClientHandle {
  const state = newHandleState();
  let current: { port: Browser.runtime.Port; send: Send } | null = null;

  function connect(): void {
    // A runtime has just started, so any older channel is to one that has gone.
    current?.port.disconnect();
    const port = browser.runtime.connect({ name: PORT_NAME });
    const channel: ScreenEnd = portChannel(port);
    const isVisible = signal(!document.hidden);
    const noteVisibility = (): void => {
      isVisible.value = !document.hidden;
    };
    document.addEventListener('visibilitychange', noteVisibility, { signal: stop });
    current = {
      port,
      send: bindChannel(channel, state, () => ({ holdsHand: false, takesInput: isVisible.value })),
    };
    channel.onClose(() => {
      document.removeEventListener('visibilitychange', noteVisibility);
      current = null;
      state.snapshot.value = null;
    });
  }

  const stopListening = onExtensionMessage('runtimeUp', () => void connect());
  // The back-forward cache closes a page's Ports.
  addEventListener('pageshow', ({ persisted }) => persisted && connect(), { signal: stop });
  stop.addEventListener('abort', () => {
    // After an update this script is an orphan, and has no runtime left to call.
    if (!browser.runtime?.id) return;
    stopListening();
    current?.port.disconnect();
  });
  connect();
  return { ...state, send: (intent, at) => current?.send(intent, at) };
}
