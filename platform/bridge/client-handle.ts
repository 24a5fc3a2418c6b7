import { effect, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import type { Prefs, ScreenEnd } from './channel';

/** What a panel, overlay, floating window or page has of its client. */
export interface ClientHandle {
  /** Null until it is known. */
  snapshot: ReadonlySignal<Snapshot | null>;
  prefs: ReadonlySignal<Prefs>;
  send: Send;
}

export interface HandleState {
  snapshot: Signal<Snapshot | null>;
  prefs: Signal<Prefs>;
}

export const newHandleState = (): HandleState => ({
  snapshot: signal(null),
  prefs: signal({ theme: 'system', shortcut: '', shortcutDown: '', keyLabels: {}, language: '' }),
});

/** Fills the state from a channel. `status` is sent again whenever a signal that it reads changes. */
export function bindChannel(
  channel: ScreenEnd,
  { snapshot, prefs }: HandleState,
  status: () => { holdsHand: boolean; takesInput: boolean },
): Send {
  channel.onMessage((message) => {
    // Input events outrank this message's task, so any earlier press has been sent by now.
    if (message.type === 'probe')
      channel.send({ type: 'caughtUp', probe: message.probe, now: performance.now() });
    else if (message.type === 'snapshot') snapshot.value = message.snapshot;
    else prefs.value = message.prefs;
  });
  channel.onClose(
    effect(() => channel.send({ type: 'status', ...status(), now: performance.now() })),
  );
  return (intent, at = performance.now()) =>
    channel.send({ type: 'intent', intent, at, now: performance.now() });
}
