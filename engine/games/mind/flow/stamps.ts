import { newClock, rulesOut, type Sample } from '../../../room/clock';
import { type Contact, frozenOffset, requireAck } from '../../../room/host/state';
import type { Io } from '../../../room/io';
import type { SeatId } from '../../../room/view';
import { WINDOW_MS } from '../referee/referee';
import { judgedThrough } from '../referee/run';
import { interrupt } from './runs';
import type { MindHost } from './state';

const BRISK_PING_MS = 100;
const OVERDUE_MS = 450;
/** A seat's start is corrected only while there is time to acknowledge it again. */
const RETIME = { overMs: 10, untilBeforeStartMs: 1000 };

/** A time on a seat's clock, counted from the shared start. */
export const sinceStart = (contact: Contact, startAt: number, at: number): number =>
  at - (startAt + (frozenOffset(contact, startAt) ?? Infinity));

/** A stamp can't precede its seat's promise, or lie further ahead than clock error explains. */
export function isImpossible(contact: Contact, startAt: number, at: number, now: number): boolean {
  const errorMs = (contact.clock.best?.roundTripMs ?? 0) / 2 + WINDOW_MS;
  return at < contact.promisedAt || sinceStart(contact, startAt, at) > now - startAt + errorMs;
}

export function resync(host: MindHost, seat: SeatId, contact: Contact, { random }: Io): void {
  contact.clock = newClock();
  interrupt(host, 'resync', seat, random);
}

/** The samples that a countdown began with may all have been held up, as they are after a cut. */
function retime(host: MindHost, contact: Contact): void {
  const { frozen, clock } = contact;
  if (!frozen || !clock.best || Math.abs(clock.best.offset - frozen.offset) <= RETIME.overMs)
    return;
  contact.frozen = null;
  requireAck(host);
}

export function hearPong(host: MindHost, seat: SeatId, sample: Sample, io: Io): void {
  const { phase } = host.state;
  if (phase.name !== 'running') return;
  const { run } = phase;
  const [contact, promised] = [host.contacts.get(seat), run.promises.get(seat)];
  if (!contact || promised === undefined) return;
  if (rulesOut(sample, frozenOffset(contact, run.startAt) ?? Infinity)) {
    interrupt(host, 'resync', seat, io.random);
    return;
  }
  if (io.now < run.startAt - RETIME.untilBeforeStartMs) retime(host, contact);
  const judgedBefore = judgedThrough(run);
  run.promises.set(seat, Math.max(promised, sinceStart(contact, run.startAt, contact.promisedAt)));
  // A face-down card is safe in the save only once it can be judged.
  const judgedNow = judgedThrough(run);
  host.unsaved ||= run.presses.some(({ at }) => at > judgedBefore && at <= judgedNow);
}

/** After a dropout, the first reply must beat the pause for silence. */
function isReplyOverdue({ contacts, pingedAt }: MindHost): boolean {
  for (const { heardAt, presence } of contacts.values())
    if (presence === 'here' && pingedAt - heardAt > OVERDUE_MS) return true;
  return false;
}

/** Pings are brisk while a start, a verdict or a star waits on the replies. */
export function pingAt(host: MindHost): number {
  const { pingedAt } = host;
  const { phase } = host.state;
  const briskAt = pingedAt + BRISK_PING_MS;
  if (phase.name !== 'running') return phase.name === 'throwing' ? briskAt : Infinity;
  const { startAt, ending } = phase.run;
  if (!ending) return pingedAt < startAt || isReplyOverdue(host) ? briskAt : Infinity;
  // A verdict needs promises from past the window, so ask for them the moment that it closes.
  const windowEnd = startAt + ending.at + WINDOW_MS + 1;
  return windowEnd > pingedAt ? Math.min(briskAt, windowEnd) : briskAt;
}
