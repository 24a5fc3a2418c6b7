import type { FromScreen } from '../../engine/device/events';
import type { Hub } from '../hub/hub';
import type { HubMessage, ScreenEnd } from './wire';

/** The extension's page that runs the hub, as its other pages find it. */
export type HubWindow = { tacitHub?: Hub };

/**
 * A line to a hub on the screen's own thread. A message arrives within the task that sent it, so a
 * press is on the wire and on the pile before the browser draws its next frame.
 */
export function directWire(hub: Hub): ScreenEnd {
  const toHub: ((message: FromScreen) => void)[] = [];
  const toScreen: ((message: HubMessage) => void)[] = [];
  const closing = new AbortController();
  const { signal } = closing;
  const onClose = (listener: () => void): void => signal.addEventListener('abort', listener);

  function deliver<Message>(listeners: ((message: Message) => void)[], message: Message): void {
    if (!signal.aborted) for (const listener of listeners) listener(message);
  }
  function post<Message>(listeners: ((message: Message) => void)[], message: Message): void {
    const copy = structuredClone(message);
    queueMicrotask(() => deliver(listeners, copy));
  }
  // A probe alone takes a task of its own, which queues behind any waiting input.
  const probes = new MessageChannel();
  probes.port2.onmessage = ({ data }) => deliver(toScreen, data);

  for (const view of [window, hub.view])
    view.addEventListener('pagehide', () => closing.abort(), { signal });
  hub.attach(
    {
      send: (message) =>
        message.type === 'probe' ? probes.port1.postMessage(message) : post(toScreen, message),
      onMessage: (listener) => toHub.push(listener),
      onClose,
    },
    'own',
  );
  return {
    send: (message) => post(toHub, message),
    onMessage: (listener) => toScreen.push(listener),
    onClose,
  };
}
