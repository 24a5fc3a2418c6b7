export const isTextBox = (target: EventTarget | null): boolean =>
  (target as HTMLInputElement | null)?.type === 'text';

/**
 * A click on the overlay leaves the keyboard with the call, or its push-to-talk key would press the
 * last button again. A text box borrows it, until the next click on anything else.
 */
export function keepFocusInCall(root: ShadowRoot, signal: AbortSignal): void {
  /** In Zoom this is the call's frame, which hears no key unless it has the focus. */
  let focusedInCall: HTMLElement | null = null;

  function onMouseDown(event: Event): void {
    const ours = root.activeElement as HTMLElement | null;
    if (isTextBox(event.target)) {
      if (!ours) focusedInCall = root.ownerDocument.activeElement as HTMLElement | null;
      return;
    }
    event.preventDefault();
    // A box that has gone took the focus with it, and left it on the body.
    const { activeElement, body } = root.ownerDocument;
    if (ours || activeElement === body) {
      ours?.blur();
      focusedInCall?.focus({ preventScroll: true });
    }
    focusedInCall = null;
  }
  root.addEventListener('mousedown', onMouseDown, { signal });
}
