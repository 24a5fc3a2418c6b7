const POLL_MS = { atFirst: 900, afterLongWait: 1800 };
const LONG_WAIT_MS = 180_000;

/**
 * Says about once a second, until stopped, whether requests to the broker fail outright, as they do
 * when it is down or the Wi-Fi is off. Sockets aren't worth trying then, and Chromium delays new ones
 * by seconds once many have failed. A request that hangs proves nothing, since Chromium queues it
 * behind connections that it began during a blackout.
 */
export function watchBroker(
  brokerUrl: string,
  stop: AbortSignal,
  tell: (isRefused: boolean) => void,
): void {
  const startedAt = performance.now();
  async function poll(): Promise<void> {
    const isLongWait = performance.now() - startedAt > LONG_WAIT_MS;
    timer = setTimeout(poll, isLongWait ? POLL_MS.afterLongWait : POLL_MS.atFirst);
    const signal = AbortSignal.timeout(POLL_MS.atFirst);
    const isRefused = await fetch(`${brokerUrl}peerjs/id`, {
      mode: 'no-cors',
      cache: 'no-store',
      signal,
    }).then(
      () => false,
      () => !signal.aborted,
    );
    if (!stop.aborted) tell(isRefused);
  }
  let timer = setTimeout(poll, POLL_MS.atFirst);
  stop.addEventListener('abort', () => clearTimeout(timer));
}
