import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * A ref for a table. The keyboard rests on its `data-lead` control, which is what Space should
 * press: at each new `moment`, after any click, and when a sheet closes.
 */
export function useLeadFocus<Root extends HTMLElement>(moment: string): RefObject<Root | null> {
  const root = useRef<Root>(null);
  function focusLead(): void {
    if (!document.hasFocus() || document.querySelector('dialog[open]')) return;
    const lead = root.current?.querySelector<HTMLElement>('[data-lead]') ?? root.current;
    lead?.focus({ preventScroll: true });
  }
  useEffect(focusLead, [moment]);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // A mouse may end with no click, and a finger moves the focus only after it has lifted.
    addEventListener('pointerup', focusLead, options);
    addEventListener('click', ({ detail }) => detail > 0 && focusLead(), options);
    addEventListener('close', focusLead, options);
    return () => listening.abort();
  }, []);
  return root;
}
