const POLL_MS = { atFirst: 800, afterLongWait: 3000 };
const LONG_WAIT_MS = 180_000;
const TIMEOUT_MS = 4000;

/**
 * Asks the broker for a page until stopped, since a socket that has been cut says nothing. It isn't
 * done with sockets because Chromium delays new ones by seconds after many have failed.
 */
export function watchBroker(
  brokerUrl: string,
  stop: AbortSignal,
  tell: (status: 'there' | 'lost' | 'back') => void,
): void {
  const startedAt = performance.now();
  let asked = 0;
  /** The newest request with a result. They overlap, so an older one's result is old news. */
  let newest = 0;
  let isLost = false;

  async function poll(): Promise<void> {
    const request = ++asked;
    const isLongWait = performance.now() - startedAt > LONG_WAIT_MS;
    timer = setTimeout(poll, isLongWait ? POLL_MS.afterLongWait : POLL_MS.atFirst);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    // An address of its own for each, or the browser would queue it behind the last.
    const answered = await fetch(`${brokerUrl}peerjs/id?ts=${Date.now()}`, {
      mode: 'no-cors',
      cache: 'no-store',
      signal,
    }).then(
      () => true,
      () => false,
    );
    if (stop.aborted || request < newest) return;
    // Requests that were passed over went into a cut, though they have yet to time out.
    const wasCutOff = isLost || request > newest + 2;
    newest = request;
    isLost = !answered;
    tell(answered ? (wasCutOff ? 'back' : 'there') : 'lost');
  }

  let timer = setTimeout(poll, POLL_MS.atFirst);
  stop.addEventListener('abort', () => clearTimeout(timer));
}
