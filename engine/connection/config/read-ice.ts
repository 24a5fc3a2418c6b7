import type { IceServer } from '../../settings';
import { visible } from './address';
import { iceServersOf, stunUrlsOf, turnServersOf } from './ice';

export type IceFault =
  | { fault: 'notAnAddress'; typed: string; example: string }
  | { fault: 'noUser' | 'noPassword'; relay: string }
  | { fault: 'cutShort' | 'noServer' };

/** The servers, or what is wrong with the text. */
export type IceReading<Fault = IceFault> = { servers: IceServer[] } | { error: Fault };

type Scheme = 'stun' | 'turn';
type Login = Omit<IceServer, 'urls'>;
interface Entry extends Login {
  urls: string[];
}

const ICE_URL =
  /^(?:(stuns?|turns?):(?:\/\/)?)?([a-z\d_](?:[\w.-]*[a-z\d])?|\[[\da-f:]+\])(?::(\d{1,5}))?\/?(?:\?transport=(udp|tcp))?$/;

/** One server's address in the only spelling that browsers take. */
function readIceUrl(typed: string, assumed: Scheme): string | null {
  const match = ICE_URL.exec(typed.toLowerCase());
  if (!match) return null;
  const [, scheme = assumed, host = '', port, transport] = match;
  if (port && (Number(port) < 1 || Number(port) > 65535)) return null;
  // A lone word is more likely a stray label than a server.
  if (!/[.:]|^localhost$/.test(host) && !(match[1] && !/^\d+$/.test(host))) return null;
  // Browsers refuse a transport on a STUN address, though some providers print one.
  const query = transport && scheme.startsWith('turn') ? `?transport=${transport}` : '';
  return `${scheme}:${host}${port ? `:${Number(port)}` : ''}${query}`;
}

const words = (text: string): string[] =>
  visible(text)
    .replace(/\b(stuns?|turns?):\s+(?!(stun|turn)s?:)/gi, '$1:')
    .split(/[\s,;"'“”‘’]+/)
    .filter(Boolean);

function settle(entries: Entry[], assumed: Scheme): IceReading {
  const servers: IceServer[] = [];
  for (const { urls: typed, username, credential } of entries) {
    const urls: string[] = [];
    for (const word of typed) {
      const url = readIceUrl(word, assumed);
      if (!url) {
        const example = `${assumed}:${assumed}.example.com:3478`;
        return { error: { fault: 'notAnAddress', typed: word.slice(0, 60), example } };
      }
      urls.push(url);
    }
    const relay = turnServersOf([{ urls }])[0]?.urls[0];
    if (relay && !(username && credential)) {
      return { error: { fault: username ? 'noPassword' : 'noUser', relay } };
    }
    servers.push({ urls: [...new Set(urls)], username, credential });
  }
  return { servers: iceServersOf(stunUrlsOf(servers), turnServersOf(servers)) };
}

/** Addresses between spaces, commas or line breaks. Those with no scheme are of the assumed kind. */
export function readIceUrls(typed: string, assumed: Scheme, login: Login = {}): IceReading {
  const username = login.username?.trim();
  const credential = login.credential?.trim();
  return settle([{ urls: words(typed), username, credential }], assumed);
}

/** Quoted text, comments, brackets and bare words: enough for both JSON and JavaScript. */
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|[“„][^“”\n]*[“”]|‘[^’\n]*’|\/\/.*|\/\*[\s\S]*?\*\/|[{}[\]:,]|[\w$.]+/g;

const FIELDS: Record<string, keyof Entry> = {
  url: 'urls',
  urls: 'urls',
  uris: 'urls',
  username: 'username',
  credential: 'credential',
  password: 'credential',
};

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

const unquote = (token: string): string =>
  token
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, hex: string | undefined, symbol: string) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[symbol] ?? symbol),
    );

/** Every object that has addresses, however deep. The text is only scanned, and never run. */
function scanEntries(snippet: string): Entry[] | null {
  const unfenced = snippet.replaceAll('```', ' ');
  const tokens = (unfenced.match(TOKEN) ?? []).filter((token) => !token.startsWith('/'));
  const open: Entry[] = [];
  const entries: Entry[] = [];
  let field: keyof Entry | undefined;
  for (const [index, token] of tokens.entries()) {
    const quoted = /^["'`“„‘]/.test(token);
    const text = quoted ? unquote(token) : token;
    const entry = open.at(-1);
    if (token === '{') open.push({ urls: [] });
    else if (token === '}') entries.push(...open.splice(-1));
    else if (tokens[index + 1] === ':') field = FIELDS[text.toLowerCase()];
    else if (entry && field && (quoted || /^\d+$/.test(text))) {
      if (field === 'urls') entry.urls.push(...words(text));
      else entry[field] = text.trim();
    }
    if (token === '{' || token === '}') field = undefined;
  }
  return open.length > 0 ? null : entries.filter(({ urls }) => urls.length > 0);
}

/** A provider's `iceServers`, as JSON or JavaScript, bare or inside whatever they wrap it in. */
export function readIceSnippet(snippet: string): IceReading {
  if (/^\s*\[\s*\]\s*$/.test(snippet)) return { servers: [] };
  const entries = scanEntries(snippet);
  if (!entries) return { error: { fault: 'cutShort' } };
  if (entries.length === 0) {
    return { error: { fault: 'noServer' } };
  }
  return settle(entries, 'turn');
}
