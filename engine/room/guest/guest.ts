import { type Card, nextCard, pileOf } from '../../games/mind/rules/cards';
import type { Command, Play } from '../commands';
import { MAX_PENDING_COMMANDS, SILENCE_MS } from '../limits';
import type { Hint, Message, Report, Roster, ViewMessage } from '../messages';
import type { LinkId, Step } from '../step';
import type { ShownHint } from './display';

/** One seat's end of the protocol: a person's on any client, or a bot's on the host's. */
export interface Guest {
  link: LinkId | null;
  /** The newest from the host. It outlives the link, to be shown while waiting. */
  view: ViewMessage | null;
  roster: Roster | null;
  /** The newest of each on this link. */
  viewSeq: number;
  rosterSeq: number;
  heardAt: number;
  /** Since when the host has been out of reach. */
  lostAt: number | null;
  /** Commands that no view reflects yet, after the `acked` that one does. */
  pending: Report['commands'];
  acked: number;
  /** No command may be stamped earlier. */
  earliestStamp: number;
  hints: ShownHint[];
  /** Whether the shared start has been shown to have come. */
  started: boolean;
  /** What the seat would display is out of date. */
  changed: boolean;
}

/** A ping, and when it was heard. */
export interface Question {
  echo: number;
  heardAt: number;
}

const HINT_MS = 1000;
const MAX_HINTS = 16;

export function newGuest(now: number): Guest {
  return {
    link: null,
    view: null,
    roster: null,
    viewSeq: 0,
    rosterSeq: 0,
    heardAt: now,
    lostAt: now,
    pending: [],
    acked: 0,
    earliestStamp: now,
    hints: [],
    started: false,
    changed: true,
  };
}

/** Starts afresh on another link, or on none. The host has paused, so pending commands are stale. */
export function relink(guest: Guest, link: LinkId | null, now: number): void {
  const { view, roster, started, lostAt } = guest;
  Object.assign(guest, newGuest(now), { link, view, roster, started, lostAt: lostAt ?? now });
}

function report(guest: Guest, step: Step, pong?: Report['pong']): void {
  if (guest.link === null) return;
  const message: Report = { type: 'report', after: guest.acked, commands: guest.pending, pong };
  step.send(guest.link, message, pong === undefined);
}

function enqueue(guest: Guest, command: Command, at: number, step: Step): void {
  guest.earliestStamp = Math.max(guest.earliestStamp, Math.min(at, step.now));
  guest.pending = [...guest.pending, { command, at: guest.earliestStamp }];
  guest.changed = true;
  report(guest, step);
}

/**
 * A busy screen hands over its press late, perhaps after word of a stop that came later than the
 * press. Only the host can tell which was first.
 */
function couldCount({ view, pending }: Guest, { run, card }: Play, at: number): boolean {
  if (!view?.table.game || run > view.table.run) return false;
  const { table, hand } = view;
  if (run === table.run && !table.settling && at < (table.startAt ?? Infinity)) return false;
  const isPressed = (held: Card): boolean =>
    pending.some(
      ({ command }) => command.type === 'play' && command.run === run && command.card === held,
    );
  const unpressed = hand.filter((held) => !isPressed(held));
  return nextCard(unpressed, pileOf(card)) === card;
}

/** Sends a command stamped `at`, unless it couldn't count. Returns whether it did. */
export function submit(guest: Guest, command: Command, at: number, step: Step): boolean {
  if (guest.lostAt !== null || guest.pending.length >= MAX_PENDING_COMMANDS) return false;
  if (command.type === 'play' && !couldCount(guest, command, Math.min(at, step.now))) return false;
  enqueue(guest, command, at, step);
  return true;
}

/** Tells the host, ahead of any later promise, that this seat may have missed part of the run. */
export function reportMissed(guest: Guest, step: Step): void {
  const table = guest.view?.table;
  if (!table?.game || guest.pending.at(-1)?.command.type === 'missed') return;
  if (guest.pending.length <= MAX_PENDING_COMMANDS)
    enqueue(guest, { type: 'missed', run: table.run }, step.now, step);
}

/** Call once no press from before the ping can still be waiting in a screen. */
export function answer(
  guest: Guest,
  { echo, heardAt }: Question,
  present: boolean,
  step: Step,
): void {
  guest.earliestStamp = Math.max(guest.earliestStamp, heardAt);
  report(guest, step, { echo, heardAt, heldMs: step.now - heardAt, seen: guest.viewSeq, present });
}

export function hearHint(guest: Guest, hint: Hint, now: number): void {
  const isRepeat = ({ run, seat, left }: Hint): boolean =>
    run === hint.run && seat === hint.seat && left === hint.left;
  if (guest.hints.some(isRepeat)) return;
  guest.hints = [...guest.hints, { ...hint, until: now + HINT_MS }].slice(-MAX_HINTS);
  guest.changed = true;
}

function hearView(guest: Guest, view: ViewMessage, now: number): void {
  const newlyAcked = view.acked - guest.acked;
  if (view.seq <= guest.viewSeq || newlyAcked < 0 || newlyAcked > guest.pending.length) return;
  guest.view = view;
  guest.viewSeq = view.seq;
  guest.pending = guest.pending.slice(newlyAcked);
  guest.acked = view.acked;
  guest.started = now >= (view.table.startAt ?? Infinity);
  guest.changed = true;
}

/** A link that heals first delivers what it held. Only a view that reflects the missed is current. */
const hasCaughtUp = ({ viewSeq, pending }: Guest): boolean =>
  viewSeq > 0 && pending.every(({ command }) => command.type !== 'missed');

/** Returns the question in a ping, which the caller answers when its screens have caught up. */
export function hearHost(guest: Guest, message: Message, { now }: Step): Question | null {
  guest.heardAt = now;
  if (message.type === 'view') hearView(guest, message, now);
  if (message.type === 'hint') hearHint(guest, message, now);
  if (message.type === 'roster' && message.seq > guest.rosterSeq) {
    guest.roster = message.roster;
    guest.rosterSeq = message.seq;
  }
  if (guest.lostAt !== null && hasCaughtUp(guest)) {
    guest.lostAt = null;
    guest.changed = true;
  }
  return message.type === 'ping' ? { echo: message.at, heardAt: now } : null;
}

/** Notices what time alone has changed. Like the host's, it comes before any message is read. */
export function advanceGuest(guest: Guest, step: Step): void {
  const { now } = step;
  if (now < guestWakeAt(guest)) return;
  if (guest.lostAt === null && now >= guest.heardAt + SILENCE_MS) {
    guest.lostAt = now;
    reportMissed(guest, step);
  }
  guest.started = now >= (guest.view?.table.startAt ?? Infinity);
  guest.hints = guest.hints.filter(({ until }) => until > now);
  guest.changed = true;
}

export function guestWakeAt(guest: Guest): number {
  return Math.min(
    guest.lostAt === null ? guest.heardAt + SILENCE_MS : Infinity,
    guest.started ? Infinity : (guest.view?.table.startAt ?? Infinity),
    guest.hints[0]?.until ?? Infinity,
  );
}
