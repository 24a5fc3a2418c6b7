import type { IceServer } from '../engine/settings';

/** For files under `assets/`, whose names change with their content. */
export const LASTING_CACHE = 'public, max-age=31536000, immutable';

export const PREVIEW_PICTURE = 'preview.jpg';

/** Chats fetch a link's picture only from a whole address. */
export function withPreviewAt(html: string, pageUrl: string): string {
  if (!URL.canParse(pageUrl)) return html;
  const address = new URL(PREVIEW_PICTURE, pageUrl).href.replace(/[&"]/g, encodeURIComponent);
  return html.replace(/(?<=property="og:image" content=")[^"]*/, () => address);
}

/** Tells the page that its server is a broker too. Null leaves the page its own ICE servers. */
export function withServerTag(html: string, iceServers: IceServer[] | null): string {
  const content = encodeURIComponent(JSON.stringify({ iceServers }));
  return html.replace('</head>', `<meta name="tacit-server" content="${content}"></head>`);
}
