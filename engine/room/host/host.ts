import { WINDOW_MS } from '../../games/mind/referee/referee';
import { MIN_PLAYERS } from '../../games/mind/rules/modes';
import type { SeatId } from '../../games/mind/rules/moves';
import { advanceTracker, trackerWakeAt } from '../../games/tracker/tracker';
import { SILENCE_MS } from '../limits';
import type { Message, Roster } from '../messages';
import type { LinkId, Step } from '../step';
import { dealIn, seatWatchers } from './deals';
import { hearReport, setPresence } from './reports';
import { findSeat, letGo, unseat } from './roster';
import { advanceGame, gameWakeAt } from './runs';
import { type Contact, type Host, playersOf, type Table } from './state';
import { publicView, viewFor } from './views';

/** Pings are most of a host's CPU, so they are brisk only while something waits on the replies. */
const PING_MS = { brisk: 100, calm: 250 };
const OVERDUE_MS = 450;

export function newHost(table: Table): Host {
  return {
    table,
    contacts: new Map(),
    run: null,
    ready: [],
    raised: [],
    forgiving: [],
    star: null,
    late: null,
    warmup: null,
    gathering: null,
    pingedAt: -Infinity,
    silenceAt: -Infinity,
    seq: 0,
    turnSeq: 0,
    deedText: '',
    unsaved: true,
    changed: true,
  };
}

/** The seat comes from the connection, never from a message. */
export function contactOn(host: Host, link: LinkId): [SeatId, Contact] | undefined {
  for (const entry of host.contacts) if (entry[1].link === link) return entry;
}

export function hearGuest(host: Host, link: LinkId, message: Message, step: Step): void {
  const found = contactOn(host, link);
  if (!found) return;
  const [id, contact] = found;
  if (message.type === 'report') {
    hearReport(host, id, contact, message, step);
    return;
  }
  const seat = findSeat(host, id);
  if (message.type === 'bye' && seat) letGo(host, seat, step);
}

export function loseGuest(host: Host, link: LinkId, step: Step): void {
  const found = contactOn(host, link);
  if (!found) return;
  setPresence(host, ...found, 'offline', step);
  host.contacts.delete(found[0]);
}

const silentAt = (contact: Contact): number =>
  contact.presence === 'offline' ? Infinity : contact.heardAt + SILENCE_MS;

/** Comes before any message is read, since after a freeze the waiting ones would hide the gap. */
export function noticeSilence(host: Host, step: Step): void {
  for (const [seat, contact] of host.contacts) {
    if (step.now < silentAt(contact)) continue;
    host.silenceAt = step.now;
    setPresence(host, seat, contact, 'offline', step);
  }
}

function isBrisk({ run, star, contacts, pingedAt }: Host): boolean {
  if (!run) return star !== null;
  if (pingedAt < run.startAt || run.ending) return true;
  // After a dropout, the first reply must beat the pause for silence.
  for (const { heardAt, presence } of contacts.values())
    if (presence === 'here' && pingedAt - heardAt > OVERDUE_MS) return true;
  return false;
}

function pingAt(host: Host): number {
  const { run, pingedAt } = host;
  const regular = pingedAt + (isBrisk(host) ? PING_MS.brisk : PING_MS.calm);
  // A verdict needs promises from past the window, so ask for them the moment that it closes.
  const windowEnd = run?.ending ? run.startAt + run.ending.at + WINDOW_MS + 1 : -Infinity;
  return windowEnd > pingedAt ? Math.min(regular, windowEnd) : regular;
}

function endGathering(host: Host, step: Step): void {
  if (!host.gathering || step.now < host.gathering.until) return;
  const { awaited } = host.gathering;
  host.gathering = null;
  for (const seat of playersOf(host)) {
    if (host.table.game && awaited.has(seat.id)) unseat(host, seat, null, step);
  }
}

function sendRoster(host: Host, step: Step): void {
  const { epoch, doorToken, seats, nextSeat, banned } = host.table;
  const players = playersOf(host).flatMap(({ id }) => {
    const contact = host.contacts.get(id);
    return contact ? [{ seat: id, link: contact.link, remote: contact.remote }] : [];
  });
  const peers = players.flatMap(({ seat, link, remote }) =>
    remote ? [{ seat, link, peer: remote.peer }] : [],
  );
  const roster: Roster = {
    epoch,
    doorToken,
    seats: seats.map((seat) => ({ ...seat })),
    nextSeat,
    banned,
    peers,
  };
  const text = JSON.stringify(roster);
  if (text === host.deedText) return;
  host.deedText = text;
  for (const { link } of players) step.send(link, { type: 'roster', seq: host.seq, roster }, true);
}

function sendViews(host: Host, step: Step): void {
  host.changed = false;
  host.unsaved = true;
  host.seq += 1;
  const shared = publicView(host, step.now);
  const urgent = host.seq === host.turnSeq || shared.settling;
  for (const [seat, contact] of host.contacts) {
    step.send(contact.link, viewFor(host, seat, contact, shared), urgent);
  }
  sendRoster(host, step);
}

/** Does whatever is due, tells the seats, and returns when it next needs to. */
export function advanceHost(host: Host, step: Step): number {
  const { now } = step;
  const { tracker, game } = host.table;
  if (tracker && now >= (trackerWakeAt(tracker) ?? Infinity)) {
    advanceTracker(tracker, now);
    host.changed = true;
  }
  endGathering(host, step);
  // Someone left alone at the table needn't ask for company to be dealt in.
  if (game && game.hands.length < MIN_PLAYERS) dealIn(host, step.random);
  if (!game && host.changed) seatWatchers(host, null);
  advanceGame(host, step);
  const awaitsAcknowledgement = host.changed && host.seq + 1 === host.turnSeq;
  if (host.changed) sendViews(host, step);

  if (now >= pingAt(host) || (awaitsAcknowledgement && now > host.pingedAt)) {
    host.pingedAt = now;
    for (const { link } of host.contacts.values()) step.send(link, { type: 'ping', at: now });
  }
  let wakeAt = Math.min(pingAt(host), gameWakeAt(host), host.gathering?.until ?? Infinity);
  for (const contact of host.contacts.values()) wakeAt = Math.min(wakeAt, silentAt(contact));
  return Math.min(wakeAt, (tracker && trackerWakeAt(tracker)) ?? Infinity);
}
