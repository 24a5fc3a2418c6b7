import { documentIn, eachWindow } from './frames';

export const OVERLAY_TAG = 'tacit-overlay';

/** These draw no children, so nothing can sit inside them. */
const SOLID = ['video', 'canvas', 'img', 'iframe'];

/** In fullscreen, all that is outside the fullscreen element is inert. */
function seatIn(page: Document): Element {
  const full = page.fullscreenElement;
  const inner = documentIn(full);
  if (inner) return seatIn(inner);
  return full && !SOLID.includes(full.localName) ? full : page.documentElement;
}

/**
 * Keeps the overlay's element above all else, until the signal. Returns a function that puts it
 * back if the page has dropped it along with its parent.
 */
export function keepSeated(host: HTMLElement, signal: AbortSignal): () => void {
  function seat(): void {
    // The top layer stacks in order of arrival, and moving an element takes it out of there.
    seatIn(document).append(host);
    host.showPopover();
  }
  host.popover = 'manual';
  seat();
  eachWindow((view) => view.addEventListener('fullscreenchange', seat, { signal }), signal);
  signal.addEventListener('abort', () => host.remove());
  return () => {
    if (!host.isConnected || !host.ownerDocument.defaultView) seat();
  };
}
