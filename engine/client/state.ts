import type { Bot } from '../games/mind/bots/bot';
import type { SeatId } from '../games/mind/rules/moves';
import type { Random } from '../random';
import type { Guest } from '../room/guest/guest';
import type { Host } from '../room/host/state';
import type { Message } from '../room/messages';
import type { LinkId, Step } from '../room/step';
import type { EarlySignIn } from './early-sign-in';
import type { Effect, NetworkWish } from './events';
import type { Save } from './save';
import type { Screens } from './screens';
import type { Problem, Snapshot } from './snapshot';

export interface Link {
  /** A stranger has dialled in, and is not yet known to be a guest or a fellow guest. */
  role: 'stranger' | 'guest' | 'host' | 'mesh' | 'rival';
  peer: string;
  openedAt: number;
  relayed: boolean;
}

export interface BotSeat {
  bot: Bot;
  guest: Guest;
  wakeAt: number;
}

export interface Hosting {
  host: Host;
  bots: Map<SeatId, BotSeat>;
  door: 'pending' | 'held' | 'taken';
  /** The former host's token, until this one has held the door. */
  evict: string | null;
}

/** One stay at one table, as its host or its guest. */
export interface Session {
  id: string;
  code: string;
  broker: string | null;
  name: string;
  /** A tracker has no network until it is shared. */
  shared: boolean;
  /** This client's own seat. */
  guest: Guest;
  hosting: Hosting | null;
  links: Map<LinkId, Link>;
  /** For each fellow guest dialled, which of its connections to the host that was. */
  mesh: Map<string, number>;
  brokerState: { reachable: boolean; since: number } | null;
  brokerWarningDismissed: boolean;
  dialAt: number;
  /** When the door last answered a dial that hasn't opened. */
  answeredAt: number;
  greetings: number;
  /** Set until the first view of a join. */
  joinDeadline: number | null;
  hostHasLeft: boolean;
  canTakeOver: boolean;
  usedAt: number;
  /** The view and roster that a guest last saved. */
  savedMark: string;
}

/** One browser profile: its screens, and the table that it is at. */
export interface Client {
  secret: string;
  screens: Screens;
  session: Session | null;
  earlySignIn: EarlySignIn | null;
  problem: Problem | null;
  offer: { save: Save; savedAt: number } | null;
  /** The network wish as last made. */
  wish: NetworkWish | null;
  snapshot: Snapshot;
  /** The snapshot is out of date. */
  changed: boolean;
}

/** The handling of one event. */
export interface Context {
  client: Client;
  now: number;
  random: Random;
  effects: Effect[];
  /** Messages between the host and the seats on this client. */
  local: { link: LinkId; to: 'host' | 'seat'; message: Message }[];
  asHost: Step;
  asSeat: Step;
}

export function newContext(client: Client, now: number, random: Random): Context {
  const effects: Effect[] = [];
  const local: Context['local'] = [];
  const stepTo = (to: 'host' | 'seat'): Step => ({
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
  return { client, now, random, effects, local, asHost: stepTo('seat'), asSeat: stepTo('host') };
}
