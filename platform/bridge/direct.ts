import type { FromScreen } from '../../engine/client/events';
import type { Runtime } from '../runtime/runtime';
import type { RuntimeMessage, ScreenEnd } from './channel';

/** Where the page that runs the runtime leaves it for Tacit's other pages. */
export type RuntimeWindow = { tacitRuntime?: Runtime };

type Listeners<Message> = ((message: Message) => void)[];

/**
 * A channel to a runtime on the screen's own thread. A message arrives within the task that sent
 * it, so a press is sent and on the pile before the browser draws its next frame.
 */
export function directChannel(runtime: Runtime): ScreenEnd {
  const toRuntime: Listeners<FromScreen> = [];
  const toScreen: Listeners<RuntimeMessage> = [];
  const closing = new AbortController();
  const { signal } = closing;

  function deliver<Message>(listeners: Listeners<Message>, message: Message): void {
    if (!signal.aborted) for (const listener of listeners) listener(message);
  }
  function post<Message>(listeners: Listeners<Message>, message: Message): void {
    const copy = structuredClone(message);
    queueMicrotask(() => deliver(listeners, copy));
  }
  // A probe alone takes a task of its own, which queues behind any waiting input.
  const probes = new MessageChannel();
  probes.port2.onmessage = ({ data }) => deliver(toScreen, data);
  signal.addEventListener('abort', () => probes.port2.close());

  /** Only the end that stays behind hears of it. */
  function onceGone(view: Window): ScreenEnd['onClose'] {
    view.addEventListener('pagehide', () => closing.abort(view), { signal });
    return (listener) =>
      signal.addEventListener('abort', () => signal.reason === view && listener());
  }

  runtime.attach(
    {
      send: (message) =>
        message.type === 'probe' ? probes.port1.postMessage(message) : post(toScreen, message),
      onMessage: (listener) => toRuntime.push(listener),
      onClose: onceGone(window),
    },
    'own',
  );
  return {
    send: (message) => post(toRuntime, message),
    onMessage: (listener) => toScreen.push(listener),
    onClose: onceGone(runtime.view),
  };
}
