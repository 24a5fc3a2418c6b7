import browser from 'webextension-polyfill';

export type Signal =
  | 'wakeHub' // a page needs the hub, and waits for the reply
  | 'hubUp' // the hub takes Ports now
  | 'typeface' // an overlay asks for the font's bytes
  | 'showOverlay'; // the toolbar button was clicked in this tab

/** A listener that returns a promise sends the reply. Returns a function that stops listening. */
export function onSignal(type: Signal, listener: () => Promise<unknown> | undefined): () => void {
  const heard = (message: unknown): Promise<unknown> | undefined =>
    (message as { type?: unknown } | null)?.type === type ? listener() : undefined;
  browser.runtime.onMessage.addListener(heard);
  return () => browser.runtime.onMessage.removeListener(heard);
}
