import { documentIn, eachWindow } from './frames';

export const OVERLAY_TAG = 'tacit-overlay';

/** These draw no children, so nothing can sit inside them. */
const CHILDLESS = ['video', 'canvas', 'img', 'iframe'];

/** Only the topmost modal dialog can hold the focus. If none does, the last in the page is a guess. */
const topDialog = (page: Document): Element | undefined =>
  page.activeElement?.closest('dialog:modal') ?? [...page.querySelectorAll('dialog:modal')].at(-1);

/** All that is outside a modal dialog, or else outside the fullscreen element, is inert. */
function parentIn(page: Document): Element {
  const dialog = topDialog(page);
  if (dialog) return dialog;
  const full = page.fullscreenElement;
  const inner = documentIn(full);
  if (inner) return parentIn(inner);
  return full && !CHILDLESS.includes(full.localName) ? full : page.documentElement;
}

/**
 * Keeps the overlay's element above all else and within reach, until the signal. Returns a function
 * that puts it back if the page has dropped it along with its parent.
 */
export function keepInFront(element: HTMLElement, signal: AbortSignal): () => void {
  function raise(): void {
    const parent = parentIn(document);
    // The top layer stacks in order of arrival, and moving an element takes it out of there.
    parent.append(element);
    element.showPopover();
    // A page may remove a dialog without closing it. Only then is every change worth hearing.
    removals.disconnect();
    if (parent.localName === 'dialog')
      removals.observe(parent.ownerDocument, { subtree: true, childList: true });
  }
  function putBack(): void {
    if (!element.isConnected || !element.ownerDocument.defaultView) raise();
  }
  const removals = new MutationObserver(putBack);
  const dialogs = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.nodeName === 'DIALOG')) raise();
  });

  element.popover = 'manual';
  raise();
  eachWindow((view) => {
    view.addEventListener('fullscreenchange', raise, { signal });
    dialogs.observe(view.document, { subtree: true, attributeFilter: ['open'] });
  }, signal);
  signal.addEventListener('abort', () => {
    removals.disconnect();
    dialogs.disconnect();
    element.remove();
  });
  return putBack;
}
