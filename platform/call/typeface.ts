import { browser } from 'wxt/browser';

/**
 * A shadow root can't declare a font, so it joins the page's own until the signal. It comes as
 * bytes from the runtime: a page's policy may forbid a URL, and an open file would let any
 * site see that Tacit is installed.
 */
export async function addTypeface(signal: AbortSignal): Promise<void> {
  const base64: string = await browser.runtime.sendMessage({ type: 'typeface' });
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const face = await new FontFace('Tacit', bytes, { weight: '100 900' }).load();
  if (signal.aborted) return;
  document.fonts.add(face);
  signal.addEventListener('abort', () => document.fonts.delete(face));
}
