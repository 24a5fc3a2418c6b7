import type { Press } from '../../games/mind/referee/referee';
import type { Run } from '../../games/mind/referee/run';
import type { Pile } from '../../games/mind/rules/cards';
import type { Game } from '../../games/mind/rules/game';
import type { SeatId } from '../../games/mind/rules/moves';
import type { Options } from '../../games/mind/rules/options';
import type { Tracker } from '../../games/tracker/tracker';
import type { RateLimit } from '../../rate-limit';
import type { Clock } from '../clock';
import type { Roster } from '../messages';
import type { LinkId } from '../step';
import type { Pause, SeatView } from '../view';

export type Seat = Roster['seats'][number];

/** What outlives the host's browser. */
export interface Table extends Omit<Roster, 'peers'> {
  hostSeat: SeatId;
  locked: boolean;
  options: Options;
  /** The number that commands must name. It covers a pause and the run that follows. */
  runId: number;
  pause: Pause | null;
  /** As it stood at the last pause. */
  game: Game | null;
  tracker: Tracker | null;
}

/** One seat's connection. */
export interface Contact {
  link: LinkId;
  /** Null for a seat on the host's own client. */
  remote: { peer: string; session: string; attempt: number } | null;
  relayed: boolean;
  presence: SeatView['presence'];
  heardAt: number;
  /** The newest ping that it has answered. */
  echo: number;
  clock: Clock;
  /** The offset that was frozen for the shared start at `startAt`. */
  frozen: { startAt: number; offset: number } | null;
  /** On the seat's clock: no later command may be stamped before this. */
  promisedAt: number;
  acked: number;
  rateLimit: RateLimit;
  /** The newest view that it has. */
  seen: number;
  /** As last shown. */
  delayMs: number | null;
}

export interface HostWarmup {
  card: number;
  startAt: number;
  presses: Map<SeatId, number>;
}

export interface Host {
  table: Table;
  contacts: Map<SeatId, Contact>;
  /** From the countdown to the verdict. */
  run: Run | null;
  ready: SeatId[];
  /** Hands up for a star during a pause. A run keeps its own count. */
  raised: SeatId[];
  forgiving: SeatId[];
  /** A star that all have agreed to, waiting for presses in flight and for picks. */
  star: Map<SeatId, Pile> | null;
  /** The run just ended, whose presses may still be in flight. */
  late: { runId: number; presses: Press[] } | null;
  warmup: HostWarmup | null;
  /** After a takeover: who has yet to find the new host, and when to go on without them. */
  gathering: { awaited: Set<SeatId>; until: number } | null;
  pingedAt: number;
  /** When a seat last fell silent, or its clock jumped. One or the other follows the host's sleep. */
  silenceAt: number;
  /** Numbers the views. */
  seq: number;
  /** The first view to show the current pause or countdown. */
  turnSeq: number;
  /** The roster as last sent. */
  deedText: string;
  /** The save is out of date. */
  unsaved: boolean;
  /** The views are out of date. */
  changed: boolean;
}

export const playersOf = ({ table }: Host): Seat[] => table.seats.filter((seat) => !seat.watching);

export const playerIds = (host: Host): SeatId[] => playersOf(host).map(({ id }) => id);

export const presenceOf = (host: Host, seat: SeatId): SeatView['presence'] =>
  host.contacts.get(seat)?.presence ?? 'offline';

export const allAreHere = (host: Host): boolean =>
  host.table.seats.every((seat) => seat.watching || presenceOf(host, seat.id) === 'here');

export const isUnanimous = (host: Host, votes: readonly SeatId[]): boolean =>
  votes.length > 0 && playerIds(host).every((seat) => votes.includes(seat));

/** Whether every player has a view of the current pause or countdown. */
export const allHaveSeenTurn = (host: Host): boolean =>
  playerIds(host).every((seat) => (host.contacts.get(seat)?.seen ?? 0) >= host.turnSeq);

/** The game being played, if it isn't over. */
export const liveGame = ({ table }: Host): Game | null =>
  table.game?.outcome === null ? table.game : null;

export function withVote(votes: readonly SeatId[], seat: SeatId, agrees: boolean): SeatId[] {
  const others = votes.filter((other) => other !== seat);
  return agrees ? [...others, seat] : others;
}

/** A seat's clock minus the host's. It is fixed from before `startAt` to the run's end. */
export function frozenOffset(contact: Contact, startAt: number): number | null {
  if (contact.frozen?.startAt !== startAt && contact.clock.best) {
    contact.frozen = { startAt, offset: contact.clock.best.offset };
  }
  return contact.frozen?.startAt === startAt ? contact.frozen.offset : null;
}

/** The next view is one that every player must acknowledge. */
export function announceTurn(host: Host): void {
  host.turnSeq = host.seq + 1;
  host.changed = true;
}

/** Starts a new pause: everyone readies again, and commands that name the last one are stale. */
export function nextTurn(host: Host): void {
  host.table.runId += 1;
  host.run = null;
  host.ready = [];
  announceTurn(host);
}

export function pauseFor(
  host: Host,
  reason: Pause['reason'],
  seat: SeatId | null = null,
  moves: Pause['moves'] = [],
): void {
  nextTurn(host);
  host.table.pause = { reason, seat, moves, returned: [] };
}
