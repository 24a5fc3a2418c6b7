import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** What to type in a browser to reach a listening server. */
export function addressesOf({ address, port }: AddressInfo): string[] {
  const everywhere = address === '0.0.0.0' || address === '::';
  const hosts = everywhere
    ? Object.values(networkInterfaces())
        .flatMap((cards) => cards ?? [])
        .filter(({ family }) => family === 'IPv4')
        .map((card) => card.address)
    : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}
