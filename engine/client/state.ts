import type { Connection } from '../connection/state';
import type { Kept } from '../kept/stored';
import type { Host } from '../room/host/state';
import type { LinkId } from '../room/io';
import type { Replica } from '../room/replica';
import type { Skill } from '../room/skills';
import type { SeatId, Seen } from '../room/view';
import type { Codec, Decoder } from './decoder';
import type { Keeping } from './kept/state';
import type { Save } from './saves/save';
import type { DatedSave } from './saves/unfinished';
import type { Screens } from './screens';
import type { Problem, Snapshot } from './snapshot';

export interface Link {
  /** A stranger has dialled the host, and has yet to greet it. A newcomer waits to be let in. */
  role: 'stranger' | 'newcomer' | 'guest' | 'host' | 'mesh' | 'rival';
  peer: string;
  openedAt: number;
  relayed: boolean;
  decoder: Decoder;
}

export interface BotSeat {
  skill: Skill;
  /** Made afresh for each game that the table switches to. */
  memory: { kind: string; bot: unknown } | null;
  replica: Replica;
  /** What it last thought about. */
  seen: Seen | null;
  wakeAt: number;
}

export interface Hosting {
  host: Host;
  bots: Map<SeatId, BotSeat>;
  hostId: 'pending' | 'held' | 'taken';
  /** The former host's token, until this one has held the host id. */
  evict: string | null;
}

/** The way to a table, until it is shown. */
export interface Arrival {
  /** The room that this client will host, if it finds that nobody else does. */
  opening: { host: Host; startedAt: number; hasTriedJoining: boolean } | null;
  /** It waits for an absent host for as long as it takes. */
  waitsForHost: boolean;
  isHostAbsent: boolean;
  /** When a host who had been absent first answered. */
  blockedAt: number | null;
  /** The link on which it was last told to wait to be let in. */
  asked: { link: LinkId; heardAt: number } | null;
}

/** One stay at one table, as its host or its guest. */
export interface Session {
  id: string;
  code: string;
  broker: string | null;
  name: string;
  /** Until then it has no network. */
  shared: boolean;
  /** This client's own seat. */
  replica: Replica;
  hosting: Hosting | null;
  links: Map<LinkId, Link>;
  keeping: Keeping;
  /** The player has put away the notice of the connection's present fault. */
  isFaultDismissed: boolean;
  greetings: number;
  arrival: Arrival | null;
  hostHasLeft: boolean;
  canTakeOver: boolean;
  usedAt: number;
  /** The last save, which a step that throws goes back to. */
  saved: Save | null;
}

/** One browser profile: its screens, and the table that it is at. */
export interface Client {
  secret: string;
  codec: Codec;
  screens: Screens;
  session: Session | null;
  earlySignIn: { code: string; until: number } | null;
  problem: Problem | null;
  unfinished: DatedSave[];
  /** Null for a second player on one screen, who keeps no tables. */
  kept: Kept | null;
  connection: Connection;
  snapshot: Snapshot;
}
