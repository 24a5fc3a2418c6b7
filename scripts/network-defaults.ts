import { readBrokerUrl, readPageUrl } from '../engine/connection/config/address';
import { readIceSnippet } from '../engine/connection/config/read-ice';
import type { IceServer } from '../engine/settings';
import type { NetworkDefaults } from '../platform/transport/defaults';
import { describeIceFault } from '../server/node/ice-faults';

const PUBLIC_BROKER = 'https://0.peerjs.com/';
const PUBLIC_STUN: IceServer[] = [
  { urls: ['stun:stun.l.google.com:19302', 'stun:stun.cloudflare.com:3478'] },
];

function address(name: string, read: (typed: string) => string | null): string | null {
  const typed = process.env[name];
  if (!typed) return null;
  const url = read(typed);
  if (!url) throw new Error(`${name} must be an http or https address, not "${typed}".`);
  return url;
}

function iceServers(): IceServer[] {
  const typed = process.env.WXT_ICE_SERVERS;
  if (!typed) return PUBLIC_STUN;
  const reading = readIceSnippet(typed);
  if ('error' in reading) throw new Error(`WXT_ICE_SERVERS: ${describeIceFault(reading.error)}`);
  return reading.servers;
}

export const builtPageUrl = (): string | null => address('WXT_PAGE_URL', readPageUrl);

/** Vite's `define`. A mistyped variable stops the build, and not a game night. */
export function defineNetwork(): Record<string, string> {
  const defaults: NetworkDefaults = {
    brokerUrl: address('WXT_BROKER_URL', readBrokerUrl) ?? PUBLIC_BROKER,
    iceServers: iceServers(),
    pageUrl: builtPageUrl(),
  };
  return { BUILT_NETWORK: JSON.stringify(defaults) };
}
