import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { addressGroup } from '../broker/address';
import { UsageError } from './help';

/** Whether what connects from this IP address is believed about whom it forwards. */
export type IsProxy = (ip: string) => boolean;

const LOOPBACK = ['127.0.0.0/8', '::1'];

const familyOf = (ip: string): 'ipv4' | 'ipv6' => (isIP(ip) === 6 ? 'ipv6' : 'ipv4');

/** From the values of `--proxy`. A tunnel or nginx usually runs on the same computer. */
export function readProxies(ranges: string[] = LOOPBACK): IsProxy {
  const proxies = new BlockList();
  for (const range of ranges.filter((typed) => typed.toLowerCase() !== 'none')) {
    const [, ip = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range.trim()) ?? [];
    const allBits = isIP(ip) === 6 ? 128 : 32;
    if (!isIP(ip) || Number(bits) > allBits) {
      throw new UsageError(`--proxy must be an IP address, a range or "none", not "${range}".`);
    }
    proxies.addSubnet(ip, Number(bits ?? allBits), familyOf(ip));
  }
  return (ip) => isIP(ip) !== 0 && proxies.check(ip, familyOf(ip));
}

/**
 * Each proxy adds to X-Forwarded-For the address that it saw. The nearest that isn't a proxy's is
 * the client's, and anything before that is the client's own claim.
 */
export function clientAddress({ socket, headers }: IncomingMessage, isProxy: IsProxy): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  let ip = socket.remoteAddress ?? '';
  while (isProxy(ip) && forwarded.length > 0) ip = forwarded.pop() ?? '';
  return addressGroup(ip);
}
