import { useEffect, useRef, useState } from 'preact/hooks';
import type { MindTable } from '../../engine/games/mind/view';

/** After one's own play, so that a double click can't throw two cards. */
const PLAY_GUARD_MS = 250;
/** After a pause, so that a late tap can't become Ready. */
export const READY_GUARD_MS = 500;

/** When an input happened. An iPhone may stamp a keyboard's events with 0. */
export const timeOf = (event: Event): number => event.timeStamp || performance.now();

interface PressProps {
  'aria-disabled': boolean;
  onPointerDown(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
  onClick(event: MouseEvent): void;
}

/**
 * Props for a button that acts as it goes down, with the input event's own time.
 * It is never `disabled`, which would drop the keyboard's focus between cards.
 */
export function usePress(onPress: (at: number) => void, enabled = true): PressProps {
  const pointerWentDown = useRef(false);
  const press = (event: Event): void => {
    if (enabled) onPress(timeOf(event));
  };
  return {
    'aria-disabled': !enabled,
    onPointerDown(event) {
      if (event.button !== 0) return;
      pointerWentDown.current = true;
      press(event);
    },
    onKeyDown(event) {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      if (!event.repeat) press(event);
    },
    // A screen reader may click with no pointer or key before it.
    onClick(event) {
      if (event.detail === 0 || !pointerWentDown.current) press(event);
      pointerWentDown.current = false;
    },
  };
}

export interface PlayGuard {
  /** For showing the buttons as disabled. */
  guarded: boolean;
  /** Whether a press at this time counts. One that does starts the guard. */
  admit(at: number): boolean;
}

/** One guard serves all of a screen's Play buttons and keys. */
export function usePlayGuard(): PlayGuard {
  const lastAt = useRef(-Infinity);
  const [guardedAt, setGuardedAt] = useState<number | null>(null);
  useEffect(() => {
    if (guardedAt === null) return;
    const leftMs = guardedAt + PLAY_GUARD_MS - performance.now();
    const timer = setTimeout(() => setGuardedAt(null), Math.ceil(leftMs));
    return () => clearTimeout(timer);
  }, [guardedAt]);
  return {
    guarded: guardedAt !== null,
    admit(at) {
      if (at - lastAt.current < PLAY_GUARD_MS) return false;
      lastAt.current = at;
      setGuardedAt(at);
      return true;
    },
  };
}

/** Whether `moment` has lasted for `ms`. Null never has. */
export function useLasted(moment: string | number | null, ms: number): boolean {
  const [lasted, setLasted] = useState<typeof moment>(null);
  useEffect(() => {
    setLasted(null);
    if (moment === null) return;
    const timer = setTimeout(() => setLasted(moment), ms);
    return () => clearTimeout(timer);
  }, [moment, ms]);
  return moment !== null && lasted === moment;
}

export const useCanReady = ({ phase, settling, run }: MindTable): boolean =>
  useLasted(phase === 'focus' && !settling ? run : null, READY_GUARD_MS);
