import { useEffect, useRef, useState } from 'preact/hooks';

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
