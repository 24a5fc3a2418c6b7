import { documentIn, eachWindow } from './frames';

export const OVERLAY_TAG = 'tacit-overlay';

/** These draw no children, so nothing can sit inside them. */
const CHILDLESS = ['video', 'canvas', 'img', 'iframe'];

/** In fullscreen, all that is outside the fullscreen element is inert. */
function parentIn(page: Document): Element {
  const full = page.fullscreenElement;
  const inner = documentIn(full);
  if (inner) return parentIn(inner);
  return full && !CHILDLESS.includes(full.localName) ? full : page.documentElement;
}

/**
 * Keeps the overlay's element above all else, until the signal. Returns a function that puts it
 * back if the page has dropped it along with its parent.
 */
export function keepInFront(element: HTMLElement, signal: AbortSignal): () => void {
  function raise(): void {
    // The top layer stacks in order of arrival, and moving an element takes it out of there.
    parentIn(document).append(element);
    element.showPopover();
  }
  element.popover = 'manual';
  raise();
  eachWindow((view) => view.addEventListener('fullscreenchange', raise, { signal }), signal);
  signal.addEventListener('abort', () => element.remove());
  return () => {
    if (!element.isConnected || !element.ownerDocument.defaultView) raise();
  };
}
