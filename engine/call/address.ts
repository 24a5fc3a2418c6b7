export type CallService = 'meet' | 'zoom' | 'jitsi' | 'whereby';

/** What everyone on one call has in common, however each of them came to it. */
export interface Call {
  service: CallService;
  /** It helps a stranger into the call, so it is never sent or stored. */
  room: string;
}

interface Site {
  service: CallService;
  /** The first group, if any, tells the service's sites apart. */
  host: RegExp;
  /** The first group is the room. */
  path: RegExp;
}

const SITES: Site[] = [
  { service: 'meet', host: /^meet\.google\.com$/, path: /^\/([a-z]{3}-[a-z]{4}-[a-z]{3})\/?$/ },
  {
    service: 'zoom',
    host: /(?:^|\.)(zoom\.us|zoomgov\.com)$/,
    // `/j/` is the page that opens the desktop app, which stays behind in its tab.
    path: /^\/(?:wc\/join|wc|j)\/(\d{9,11})(?:\/|$)/,
  },
  { service: 'jitsi', host: /^meet\.jit\.si$/, path: /^\/(?!static\/)((?:[^/.]+\/)?[^/.]+)\/?$/ },
  {
    service: 'whereby',
    host: /^(?!(?:docs|status)\.)(?:www\.)?((?:[^.]+\.)?whereby\.com)$/,
    path: /^\/(?!(?:information|blog|user|org|login|pricing)\/?$)([^/.]+)\/?$/,
  },
];

/** The call that a tab is on, if it is on one. A query, with any password in it, is never read. */
export function callAt({
  hostname,
  pathname,
}: {
  hostname: string;
  pathname: string;
}): Call | null {
  for (const { service, host, path } of SITES) {
    const [site, room] = [host.exec(hostname), path.exec(pathname.toLowerCase())];
    if (site && room) return { service, room: `${site[1] ?? site[0]}/${room[1]}` };
  }
  return null;
}
