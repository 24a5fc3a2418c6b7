/** Where the overlay appears unasked. Anywhere else it takes a toolbar click. */
export const CALL_PAGES = ['https://meet.google.com/*', 'https://*.zoom.us/wc/*'];

/** Zoom serves one client from many subdomains, which count as one site. */
export const siteOf = (hostname: string): string =>
  hostname.endsWith('.zoom.us') ? 'zoom.us' : hostname;

/** The top frame's overlay serves the frames in it. Only a call inside another page needs its own. */
export function needsOverlay(): boolean {
  if (window === top) return true;
  // Null in a frame of another origin, where the call is a small part of some other page.
  const outer = frameElement?.ownerDocument.location;
  return !!outer && outer.hostname.endsWith('.zoom.us') && !outer.pathname.startsWith('/wc/');
}
