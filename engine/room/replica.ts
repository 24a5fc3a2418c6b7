import { dequal } from 'dequal/lite';
import type { Command, Stamped } from './commands';
import type { Io, LinkId } from './io';
import { MAX_PENDING_COMMANDS, SILENCE_MS } from './limits';
import type { Hint, Message, Report, RosterMessage, ViewMessage } from './messages';
import type { Rank, Roster } from './roster';

/** One seat's copy of the room, and its end of the protocol: a person's, or a bot's. */
export interface Replica {
  link: LinkId | null;
  /** The newest from the host. These outlive the link, to show while waiting and to take over. */
  view: ViewMessage | null;
  roster: Roster | null;
  log: RosterMessage['log'];
  /** The newest of each on this link. */
  viewSeq: number;
  rosterSeq: number;
  heardAt: number;
  /** Since when the host has been out of reach. */
  lostAt: number | null;
  /** Commands that no view reflects yet, after the `acked` that one does. */
  pending: Stamped[];
  acked: number;
  /** No command may be stamped earlier. */
  earliestStamp: number;
  hints: { hint: Hint; until: number }[];
}

/** A ping, and when it was heard. */
export interface Question {
  echo: number;
  heardAt: number;
}

const HINT_MS = 1000;
const MAX_HINTS = 16;

export function newReplica(now: number): Replica {
  return {
    link: null,
    view: null,
    roster: null,
    log: null,
    viewSeq: 0,
    rosterSeq: 0,
    heardAt: now,
    lostAt: now,
    pending: [],
    acked: 0,
    earliestStamp: now,
    hints: [],
  };
}

/** Starts afresh on another link, or on none. The host has paused, so pending commands are stale. */
export function relink(replica: Replica, link: LinkId | null, now: number): void {
  const { view, roster, log, lostAt } = replica;
  Object.assign(replica, newReplica(now), { link, view, roster, log, lostAt: lostAt ?? now });
}

export const rankKnownTo = ({ view, roster }: Replica): Rank => ({
  progress: view?.table.progress ?? 0,
  epoch: roster?.epoch ?? 0,
});

function report(replica: Replica, io: Io, pong?: Report['pong']): void {
  if (replica.link === null) return;
  const message: Report = { type: 'report', after: replica.acked, commands: replica.pending, pong };
  io.send(replica.link, message, pong === undefined);
}

function enqueue(replica: Replica, command: Command, at: number, io: Io): void {
  replica.earliestStamp = Math.max(replica.earliestStamp, Math.min(at, io.now));
  replica.pending = [...replica.pending, { command, at: replica.earliestStamp }];
  report(replica, io);
}

/** Sends a command stamped `at`, unless the host is out of reach. Returns whether it did. */
export function submit(replica: Replica, command: Command, at: number, io: Io): boolean {
  if (replica.lostAt !== null || replica.pending.length >= MAX_PENDING_COMMANDS) return false;
  enqueue(replica, command, at, io);
  return true;
}

/** Tells the host, ahead of any later promise, that this seat may have missed something. */
export function reportMissed(replica: Replica, io: Io): void {
  const { view, pending } = replica;
  if (!view || pending.at(-1)?.command.type === 'missed') return;
  if (pending.length <= MAX_PENDING_COMMANDS) enqueue(replica, { type: 'missed' }, io.now, io);
}

/** Call once no press from before the ping can still be waiting in a screen. */
export function answer(replica: Replica, question: Question, present: boolean, io: Io): void {
  const { echo, heardAt } = question;
  replica.earliestStamp = Math.max(replica.earliestStamp, heardAt);
  report(replica, io, { echo, heardAt, heldMs: io.now - heardAt, seen: replica.viewSeq, present });
}

export function hearHint(replica: Replica, hint: Hint, now: number): void {
  if (replica.hints.some((heard) => dequal(heard.hint, hint))) return;
  replica.hints = [...replica.hints, { hint, until: now + HINT_MS }].slice(-MAX_HINTS);
}

function hearView(replica: Replica, view: ViewMessage): void {
  const newlyAcked = view.acked - replica.acked;
  if (view.seq <= replica.viewSeq || newlyAcked < 0 || newlyAcked > replica.pending.length) return;
  replica.view = view;
  replica.viewSeq = view.seq;
  replica.pending = replica.pending.slice(newlyAcked);
  replica.acked = view.acked;
}

/** A link that heals first delivers what it held. Only a view that reflects `missed` is current. */
const hasCaughtUp = ({ viewSeq, pending }: Replica): boolean =>
  viewSeq > 0 && pending.every(({ command }) => command.type !== 'missed');

/** Returns the question in a ping, which the caller answers when its screens have caught up. */
export function hearHost(replica: Replica, message: Message, now: number): Question | null {
  replica.heardAt = now;
  if (message.type === 'view') hearView(replica, message);
  if (message.type === 'hint') hearHint(replica, message, now);
  if (message.type === 'roster' && message.seq > replica.rosterSeq) {
    replica.roster = message.roster;
    replica.log = message.log;
    replica.rosterSeq = message.seq;
  }
  if (replica.lostAt !== null && hasCaughtUp(replica)) replica.lostAt = null;
  return message.type === 'ping' ? { echo: message.at, heardAt: now } : null;
}

const silentAt = ({ lostAt, heardAt }: Replica): number =>
  lostAt === null ? heardAt + SILENCE_MS : Infinity;
const hintEndsAt = ({ hints }: Replica): number => hints[0]?.until ?? Infinity;

/** Notices what time alone has changed. Like the host's, it comes before any message is read. */
export function advanceReplica(replica: Replica, io: Io): void {
  const { now } = io;
  if (now >= silentAt(replica)) {
    replica.lostAt = now;
    reportMissed(replica, io);
  }
  if (now >= hintEndsAt(replica)) replica.hints = replica.hints.filter(({ until }) => until > now);
}

export function replicaWakeAt(replica: Replica, now: number): number {
  const startAt = replica.view?.table.startAt ?? now;
  return Math.min(silentAt(replica), hintEndsAt(replica), startAt > now ? startAt : Infinity);
}
