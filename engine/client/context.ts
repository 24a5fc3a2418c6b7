import type { ConnectionStep } from '../connection/state';
import { gameOfKind } from '../games';
import type { Random } from '../random';
import type { Io, LinkId } from '../room/io';
import type { Message } from '../room/messages';
import type { Effect, Traffic } from './events';
import type { Client } from './state';

/** What one step has to hand. */
export interface Context {
  client: Client;
  now: number;
  random: Random;
  effects: Effect[];
  traffic: Traffic[];
  /** The connection's effects are apart, since a step that throws can't take them back. */
  network: ConnectionStep;
  /** Messages between the host and the seats on this client. */
  local: { link: LinkId; to: 'host' | 'seat'; message: Message }[];
  asHost: Io;
  asSeat: Io;
}

/** Both of a machine's clocks, read together. */
export type Time = Pick<Io, 'now' | 'systemNow'>;

export function newContext(client: Client, { now, systemNow }: Time, random: Random): Context {
  const effects: Effect[] = [];
  const traffic: Traffic[] = [];
  const network = { connection: client.connection, now, random, effects: [], wakeAt: Infinity };
  const local: Context['local'] = [];
  const ioTo = (to: 'host' | 'seat'): Io => ({
    now,
    systemNow,
    random,
    gameOfKind,
    send(link, message, urgent = false) {
      if (link < 0) local.push({ link, to, message });
      else traffic.push({ type: 'send', link, message, urgent });
    },
    close(link) {
      if (client.session?.links.delete(link)) traffic.push({ type: 'close', link });
    },
  });
  return {
    client,
    now,
    random,
    effects,
    traffic,
    network,
    local,
    asHost: ioTo('seat'),
    asSeat: ioTo('host'),
  };
}
