import type { IceServer } from '../../settings';

const keeping = (servers: IceServer[], scheme: RegExp): IceServer[] =>
  servers
    .map((server) => ({ ...server, urls: server.urls.filter((url) => scheme.test(url)) }))
    .filter(({ urls }) => urls.length > 0);

export const turnServersOf = (servers: IceServer[]): IceServer[] => keeping(servers, /^turns?:/);

export const stunUrlsOf = (servers: IceServer[]): string[] =>
  keeping(servers, /^stuns?:/).flatMap(({ urls }) => urls);

export const iceServersOf = (stunUrls: string[], turnServers: IceServer[]): IceServer[] => [
  ...(stunUrls.length > 0 ? [{ urls: stunUrls }] : []),
  ...turnServers,
];
