const STARTED = 'tacit-overlay-started';

/** Stops any older copy of this script in the page. The signal aborts when a newer one starts. */
export function replaceOlderCopy(): AbortSignal {
  document.dispatchEvent(new Event(STARTED));
  const running = new AbortController();
  document.addEventListener(STARTED, () => running.abort(), { once: true });
  return running.signal;
}
