/** The document inside an element, if it is an iframe of the page's own origin. */
export const documentIn = (element: EventTarget | null): Document | null =>
  (element as HTMLIFrameElement | null)?.contentDocument ?? null;

/**
 * Calls `visit` for this window and each same-origin frame in it, now and whenever one loads.
 * A window may be visited twice, which adding the same listener again doesn't mind.
 */
export function eachWindow(visit: (view: Window) => void, signal: AbortSignal): void {
  const loaded = (event: Event): void => enter(documentIn(event.target));
  function enter(inner: Document | null): void {
    if (!inner?.defaultView) return;
    visit(inner.defaultView);
    inner.addEventListener('load', loaded, { capture: true, signal });
    for (const frame of inner.querySelectorAll('iframe')) enter(documentIn(frame));
  }
  enter(document);
}

/** Each frame stamps its events from a time origin of its own. This moves a stamp to ours. */
export const ownTime = (stamp: number, view: Window | null): number =>
  !view || view === window ? stamp : stamp - view.performance.now() + performance.now();
