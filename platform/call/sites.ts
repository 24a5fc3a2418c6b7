/** Zoom serves one client from many subdomains of each. */
const ZOOM_DOMAINS = ['zoom.us', 'zoomgov.com'];
const MEET = 'https://meet.google.com/*';

/** The sites that the extension asks for. Of the last two it reads only a tab's address. */
export const CALL_SITES = [
  MEET,
  ...ZOOM_DOMAINS.map((domain) => `https://*.${domain}/*`),
  'https://meet.jit.si/*',
  'https://*.whereby.com/*',
];

/** Where the overlay appears unasked. Anywhere else it takes a toolbar click. */
export const CALL_PAGES = [MEET, ...ZOOM_DOMAINS.map((domain) => `https://*.${domain}/wc/*`)];

export const OVERLAY_SCRIPT = 'content-scripts/overlay.js';

const zoomDomainOf = (hostname: string): string | undefined =>
  ZOOM_DOMAINS.find((domain) => `.${hostname}`.endsWith(`.${domain}`));

export const siteOf = (hostname: string): string => zoomDomainOf(hostname) ?? hostname;

/** The top frame's overlay serves the frames in it. Only a call inside another page needs its own. */
export function needsOverlay(): boolean {
  if (window === top) return true;
  // Null in a frame of another origin, where the call is a small part of some other page.
  const outer = frameElement?.ownerDocument.location;
  return !!outer && !!zoomDomainOf(outer.hostname) && !outer.pathname.startsWith('/wc/');
}
