import { type CodeReading, readCode } from './code';
import { isLocalBroker, readBrokerUrl, visible } from './config/address';

/** `link` is a web address that holds no code, or names a broker that can't be read. */
export type InviteReading = (CodeReading | { fault: 'link' }) & { broker: string | null };

/** The code rides in the fragment, which browsers never send to the page's server. */
export function inviteLink(pageUrl: string, code: string, brokerUrl: string): string {
  const broker = encodeURIComponent(brokerUrl).replaceAll('%3A', ':').replaceAll('%2F', '/');
  // The code comes last, where a chat's full stop or bracket does no harm.
  return `${pageUrl}#broker=${broker}&code=${code}`;
}

/** Who could join through a link to this page, for a table on this broker. */
export function inviteReach(pageUrl: string, brokerUrl: string): 'others' | 'here' | 'nobody' {
  if (isLocalBroker(pageUrl)) return 'here';
  // Browsers don't let an https page open a plain socket.
  const mixed = pageUrl.startsWith('https:') && brokerUrl.startsWith('http:');
  return mixed || isLocalBroker(brokerUrl) ? 'nobody' : 'others';
}

function field(link: string, name: string): string | null {
  const value = new RegExp(`[#&](?:amp;)?${name}=([^&\\s]*)`, 'i').exec(link)?.[1];
  try {
    return value === undefined ? null : decodeURIComponent(value);
  } catch {
    return '';
  }
}

/** A code alone, or after a label, or the one word in a message that could be a code. */
function findCode(typed: string): CodeReading {
  const whole = readCode(typed);
  if ('code' in whole) return whole;
  const labelled = readCode(typed.slice(typed.lastIndexOf(':') + 1));
  if ('code' in labelled) return labelled;
  const codes = typed
    .split(/[\s:]+/)
    .map(readCode)
    .filter((word) => 'code' in word);
  return (codes.length === 1 && codes[0]) || whole;
}

/** Reads a code or an invite link, with any words around it. */
export function readInvite(typed: string): InviteReading {
  const text = visible(typed);
  const code = field(text, 'code');
  const named = field(text, 'broker');
  if (code === null) {
    const isLink = named !== null || text.includes('://');
    return { ...(isLink ? { fault: 'link' } : findCode(typed)), broker: null };
  }
  const broker = named === null ? null : readBrokerUrl(named);
  if (named !== null && !broker) return { fault: 'link', broker };
  return { ...readCode(code), broker };
}
