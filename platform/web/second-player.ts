import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { UseStore } from 'idb-keyval';
import { watchingToAskFor } from '../../engine/client/second-player';
import type { SecondPlayer } from '../../engine/client/services';
import { HOME } from '../../engine/client/snapshot';
import { inOwnLanguage } from '../../messages/names';
import type { ClientHandle } from '../bridge/client-handle';
import { connectWebPage } from '../bridge/web-page';
import { peekRecords } from '../storage/peek';
import { KEYS } from '../storage/store';
import { loadRuntime } from './load-runtime';

/**
 * Another player on the same screen is a whole client of their own, and joins as any guest does.
 * It starts only when it is needed, and leaves when the first player does.
 */
export function secondPlayerFor(
  first: ClientHandle,
  store: UseStore,
  holdsHand: ReadonlySignal<boolean>,
): SecondPlayer {
  const second = signal<ClientHandle | null>(null);
  function start(): ClientHandle {
    second.value ??= connectWebPage(loadRuntime({ store, isSecondPlayer: true }), { holdsHand });
    return second.value;
  }
  const snapshot = computed(() => inOwnLanguage(second.value?.snapshot.value ?? HOME));

  // After a reload. Storage that refuses has been reported by the first player's client.
  peekRecords(KEYS.save, store).then(
    (saves) => saves.length > 0 && start(),
    () => {},
  );
  effect(() => {
    const [own, other] = [snapshot.value, first.snapshot.value];
    const isApart = own.joining ? !other?.table : own.table && own.code !== other?.code;
    if (other && isApart) second.peek()?.send({ type: 'leave' });
  });
  const watching = computed(() => watchingToAskFor(snapshot.value));
  effect(() => {
    if (watching.value !== null) second.peek()?.send({ type: 'watch', watching: watching.value });
  });
  return { snapshot, send: (intent, at) => start().send(intent, at) };
}
