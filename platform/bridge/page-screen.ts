import type { ReadonlySignal } from '@preact/signals';
import type { Hub } from '../hub/hub';
import { newScreenState, type Screen, speakOn } from './screen';
import type { Wire } from './wire';

function channelWire<Out, In>(port: MessagePort): Wire<Out, In> {
  port.start();
  return {
    send: (message) => port.postMessage(message),
    onMessage: (listener) => port.addEventListener('message', ({ data }) => listener(data)),
    onClose: (listener) => port.addEventListener('close', listener),
  };
}

/** The web page's screen. A channel, not a call, so that a probe queues behind waiting input. */
export function pageScreen(
  hub: Hub,
  { holdsHand }: { holdsHand: ReadonlySignal<boolean> },
): Screen {
  const { port1, port2 } = new MessageChannel();
  const state = newScreenState();
  hub.attach(channelWire(port1), 'own');
  const status = (): { holdsHand: boolean; takesInput: boolean } => ({
    holdsHand: holdsHand.value,
    takesInput: true,
  });
  return { ...state, send: speakOn(channelWire(port2), state, status) };
}
