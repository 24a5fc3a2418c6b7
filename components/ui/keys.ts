import { useLayoutEffect, useRef } from 'preact/hooks';

/** Whether a key press is meant for the table, and not for a field, a sheet or the browser. */
export function isShortcut(event: KeyboardEvent, key: string): boolean {
  if (event.key.toLowerCase() !== key || event.ctrlKey || event.metaKey || event.altKey)
    return false;
  // Space belongs to whichever control has the focus.
  const takers = `dialog, input, select, textarea${key === ' ' ? ', button, summary, a' : ''}`;
  return !(event.target as Element).closest(takers);
}

/** Calls `onPress` as `key` goes down, never on auto-repeat. Null leaves the key alone. */
export function useKey(key: string | null, onPress: (at: number) => void): void {
  const latest = useRef(onPress);
  latest.current = onPress;
  useLayoutEffect(() => {
    if (key === null) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!isShortcut(event, key)) return;
      event.preventDefault();
      if (!event.repeat) latest.current(event.timeStamp);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [key]);
}
