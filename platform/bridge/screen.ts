import { effect, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import type { Prefs, ScreenEnd } from './wire';

/** What a panel, overlay, floating window or page has of its client. */
export interface Screen {
  /** Null until it is known. */
  snapshot: ReadonlySignal<Snapshot | null>;
  prefs: ReadonlySignal<Prefs>;
  send: Send;
}

export interface ScreenState {
  snapshot: Signal<Snapshot | null>;
  prefs: Signal<Prefs>;
}

export const newScreenState = (): ScreenState => ({
  snapshot: signal(null),
  prefs: signal({ theme: 'system', shortcut: '', shortcutDown: '' }),
});

/** Speaks for a screen on one wire. `status` is told again whenever a signal that it reads changes. */
export function speakOn(
  wire: ScreenEnd,
  { snapshot, prefs }: ScreenState,
  status: () => { holdsHand: boolean; takesInput: boolean },
): Send {
  wire.onMessage((message) => {
    // Input events outrank this message's task, so any earlier press has been sent by now.
    if (message.type === 'probe')
      wire.send({ type: 'caughtUp', probe: message.probe, now: performance.now() });
    else if (message.type === 'snapshot') snapshot.value = message.snapshot;
    else prefs.value = message.prefs;
  });
  wire.onClose(effect(() => wire.send({ type: 'status', ...status(), now: performance.now() })));
  return (intent, at = performance.now()) =>
    wire.send({ type: 'intent', intent, at, now: performance.now() });
}
