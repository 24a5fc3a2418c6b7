import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { stunUrlsOf } from '../../engine/connection/config/ice';
import {
  type IceReading,
  readIceSnippet,
  readIceUrls,
} from '../../engine/connection/config/read-ice';
import type { IceServer } from '../../engine/settings';
import { UsageError } from './help';
import { describeIceFault } from './ice-faults';

const LOGIN_LIFETIME_S = 24 * 60 * 60;

export interface IceFlags {
  stun?: string[];
  turn?: string[];
  'turn-secret'?: string;
  'turn-user'?: string;
  'turn-password'?: string;
  'ice-servers'?: string;
}

/** Called for each visitor. Null leaves the page its own defaults. */
export type IceSource = () => IceServer[] | null;

/** The "TURN REST API" login that coturn checks under `use-auth-secret`. */
function expiringLogin(secret: string): Omit<IceServer, 'urls'> {
  const username = `${Math.floor(Date.now() / 1000) + LOGIN_LIFETIME_S}:tacit`;
  return { username, credential: createHmac('sha1', secret).update(username).digest('base64') };
}

function serversOf(flag: string, reading: IceReading): IceServer[] {
  if ('error' in reading) throw new UsageError(`${flag}: ${describeIceFault(reading.error)}`);
  return reading.servers;
}

function fileServers(path: string): IceServer[] {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new UsageError(`--ice-servers: ${(error as Error).message}`);
  }
  // UTF-16 gives every Latin letter a zero byte, which no text in UTF-8 has.
  if (text.includes('\0')) {
    throw new UsageError(`${path} looks like UTF-16, which PowerShell writes. Save it as UTF-8.`);
  }
  return serversOf(path, readIceSnippet(text));
}

function turnSource(flags: IceFlags): () => IceServer[] {
  if (!flags.turn) {
    const stray = (['turn-secret', 'turn-user', 'turn-password'] as const).find((f) => flags[f]);
    if (stray) throw new UsageError(`--${stray} needs --turn, the relay's address.`);
    return () => [];
  }
  const username = flags['turn-user'];
  if (username && flags['turn-secret']) {
    throw new UsageError('Give either --turn-secret or --turn-user, not both.');
  }
  const secret = username ? '' : (flags['turn-secret'] ?? process.env.TACIT_TURN_SECRET);
  const credential = flags['turn-password'] ?? process.env.TACIT_TURN_PASSWORD;
  if (!secret && !(username && credential)) {
    throw new UsageError('--turn needs --turn-secret, or --turn-user and --turn-password.');
  }
  const urls = flags.turn.join(' ');
  const login = (): Omit<IceServer, 'urls'> =>
    secret ? expiringLogin(secret) : { username, credential };
  const servers = (): IceServer[] => serversOf('--turn', readIceUrls(urls, 'turn', login()));
  const [stun] = stunUrlsOf(servers());
  if (stun)
    throw new UsageError(`--turn: ${stun} is a STUN server, not a relay. Give it to --stun.`);
  if (servers().length === 0) throw new UsageError('--turn is empty. Give the relay’s address.');
  return servers;
}

export function iceSource(flags: IceFlags): IceSource {
  const turn = turnSource(flags);
  const file = flags['ice-servers'];
  if (!flags.stun && !flags.turn && !file) return () => null;
  const stun = (flags.stun ?? []).filter((url) => url.toLowerCase() !== 'none').join(' ');
  const fixed = [
    ...serversOf('--stun', readIceUrls(stun, 'stun')),
    ...(file ? fileServers(file) : []),
  ];
  return () => [...fixed, ...turn()];
}
