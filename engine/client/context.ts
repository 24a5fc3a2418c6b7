import type { Random } from '../random';
import type { Io, LinkId } from '../room/io';
import type { Message } from '../room/messages';
import type { Effect } from './events';
import type { Client } from './state';

/** What one step has to hand. */
export interface Context {
  client: Client;
  now: number;
  random: Random;
  effects: Effect[];
  /** Messages between the host and the seats on this client. */
  local: { link: LinkId; to: 'host' | 'seat'; message: Message }[];
  asHost: Io;
  asSeat: Io;
}

export function newContext(client: Client, now: number, random: Random): Context {
  const effects: Effect[] = [];
  const local: Context['local'] = [];
  const ioTo = (to: 'host' | 'seat'): Io => ({
    now,
    random,
    send(link, message, urgent = false) {
      if (link < 0) local.push({ link, to, message });
      else effects.push({ type: 'send', link, message, urgent });
    },
    close(link) {
      if (client.session?.links.delete(link)) effects.push({ type: 'close', link });
    },
  });
  return { client, now, random, effects, local, asHost: ioTo('seat'), asSeat: ioTo('host') };
}
