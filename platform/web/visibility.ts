import { effect, type ReadonlySignal, signal } from '@preact/signals';

const isVisible = (): boolean => document.visibilityState === 'visible';

export function pageVisible(): ReadonlySignal<boolean> {
  const visible = signal(isVisible());
  document.addEventListener('visibilitychange', () => {
    visible.value = isVisible();
  });
  return visible;
}

/** A player with a high card touches nothing for a minute, which is when a phone would lock. */
export function keepAwakeWhile(wanted: ReadonlySignal<boolean>): void {
  effect(() => {
    if (!wanted.value) return;
    // Plain http has no wake lock, and a phone low on battery may refuse one.
    const lock = navigator.wakeLock?.request('screen').catch(() => null);
    return () => void lock?.then((held) => held?.release());
  });
}
