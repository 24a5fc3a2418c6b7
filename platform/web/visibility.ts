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
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | null> | null = null;
    function request(): void {
      // Plain http has no wake lock, and a phone low on battery may refuse one.
      lock ??= navigator.wakeLock?.request('screen').catch(() => {
        lock = null;
        return null;
      });
    }
    request();
    // An iPhone grants the first one only just after a gesture.
    for (const gesture of ['pointerup', 'keydown'])
      addEventListener(gesture, request, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  });
}
