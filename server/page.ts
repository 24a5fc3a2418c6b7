import type { IceServer } from '../engine/settings';

/** For files under `assets/`, whose names change with their content. */
export const LASTING_CACHE = 'public, max-age=31536000, immutable';

/** Tells the page that its server is a broker too. Null leaves the page its own ICE servers. */
export function withServerTag(html: string, iceServers: IceServer[] | null): string {
  const content = encodeURIComponent(JSON.stringify({ iceServers }));
  return html.replace('</head>', `<meta name="tacit-server" content="${content}"></head>`);
}
