import { dequal } from 'dequal/lite';
import { doubtOf, offsetOf } from '../../../room/clock';
import type { Reply, Span } from '../../../room/game-type';
import { type Contact, frozenOffset, requireAck } from '../../../room/host/state';
import type { Io } from '../../../room/io';
import { PING_MS } from '../../../room/limits';
import type { HeardHint } from '../../../room/messages';
import type { SeatId } from '../../../room/view';
import { WINDOW_MS, widestWindow } from '../referee/referee';
import { addAbsence, judgedThrough, setDoubt } from '../referee/run';
import { interrupt, noticeNeededMs } from './runs';
import { type MindHost, pauseOf, type Running } from './state';
import { holdsCards, pauseForMissing, UNSEEN_MS, unseenAt } from './unseen';

const BRISK_PING_MS = 100;
const OVERDUE_MS = 450;
/** A seat's start is corrected only while there is time to acknowledge it again. */
const RETIME = { overMs: 10, untilBeforeStartMs: 1000 };

/** A time on a seat's clock, counted from the shared start. */
export const sinceStart = (contact: Contact, startAt: number, at: number): number =>
  at - (startAt + (frozenOffset(contact, startAt) ?? Infinity));

/** A stamp can't precede its seat's promise, or lie further ahead than the clock's bounds allow. */
export const isImpossible = ({ promisedAt, clock }: Contact, at: number, now: number): boolean =>
  at < promisedAt || at > now + (clock.known?.most ?? -Infinity) + WINDOW_MS;

/** A seat's stamps no longer fit the start. That matters only while it has cards to play. */
export function resync(host: MindHost, running: Running, seat: SeatId, { random }: Io): void {
  const contact = host.contacts.get(seat);
  if (holdsCards(running, seat)) interrupt(host, pauseOf('resync', seat), random);
  else if (contact) contact.frozen = null;
}

/** The samples that a countdown began with may all have been held up, as they are after a cut. */
function retime(host: MindHost, contact: Contact, leftMs: number): void {
  const { frozen, clock } = contact;
  if (!frozen || !clock.known || Math.abs(offsetOf(clock.known) - frozen.offset) <= RETIME.overMs)
    return;
  if (leftMs < Math.max(RETIME.untilBeforeStartMs, noticeNeededMs(host))) return;
  contact.frozen = null;
  requireAck(host);
}

/** In play the doubt only grows, so that no card that was saved becomes a mistake. */
function reviseDoubt({ run, game }: Running, seat: SeatId, contact: Contact, now: number): void {
  const doubtMs = doubtOf(contact.clock, frozenOffset(contact, run.startAt) ?? 0);
  const isNew = now < run.startAt || doubtMs > (run.doubts.get(seat) ?? 0);
  if (isNew) setDoubt(run, game, seat, doubtMs);
}

export function hearPong(host: MindHost, seat: SeatId, reply: Reply, io: Io): void {
  const { phase } = host.state;
  if (phase.name !== 'running') return;
  const { run } = phase;
  const { startAt } = run;
  const [contact, promised] = [host.contacts.get(seat), run.promises.get(seat)];
  if (!contact || promised === undefined) return;
  if (reply.hasClockJumped) {
    resync(host, phase, seat, io);
    return;
  }
  // A card may have come at any time since the ping before this one.
  const shownAt = startAt + sinceStart(contact, startAt, reply.heardAt) - PING_MS;
  if (shownAt > unseenAt(phase, seat, contact)) phase.missed ??= pauseForMissing(host, seat);
  if (phase.missed) return;

  if (io.now < startAt) retime(host, contact, startAt - io.now);
  // A seat that has played out may come back with another clock, which none of its stamps is on.
  if (holdsCards(phase, seat)) reviseDoubt(phase, seat, contact, io.now);
  const judgedBefore = judgedThrough(run);
  run.promises.set(seat, Math.max(promised, sinceStart(contact, startAt, contact.promisedAt)));
  // A face-down card is safe in the save only once it can be judged.
  const judgedNow = judgedThrough(run);
  host.unsaved ||= run.presses.some(({ at }) => at > judgedBefore && at <= judgedNow);
}

/** On a lossy line a view can come seconds after the hint that showed its card. */
export function hearHints(host: MindHost, seat: SeatId, hints: HeardHint[]): void {
  const { phase } = host.state;
  const contact = host.contacts.get(seat);
  if (phase.name !== 'running' || !contact) return;
  const { startAt } = phase.run;
  for (const hint of hints) {
    const card = phase.arrivals.findLast(
      (it) => it.seat === hint.seat && dequal(it.play, hint.play),
    );
    const shownAt = startAt + sinceStart(contact, startAt, hint.heardAt);
    if (card && shownAt <= card.at + UNSEEN_MS) card.hinted.add(seat);
  }
}

export function hearAbsence(host: MindHost, seat: SeatId, absence: Span): void {
  const { phase } = host.state;
  const contact = host.contacts.get(seat);
  if (phase.name !== 'running' || !contact || !holdsCards(phase, seat)) return;
  const { run, game } = phase;
  const from = sinceStart(contact, run.startAt, absence.from);
  addAbsence(run, game, { seat, from, to: sinceStart(contact, run.startAt, absence.to) });
}

/** After a dropout, the first reply must beat the pause for an unseen card. */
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
  const { startAt, ending, doubts } = phase.run;
  if (!ending) return pingedAt < startAt || isReplyOverdue(host) ? briskAt : Infinity;
  // A verdict needs promises from past the window, so ask for them the moment that it closes.
  const windowEnd = startAt + ending.at + widestWindow(doubts) + 1;
  return windowEnd > pingedAt ? Math.min(briskAt, windowEnd) : briskAt;
}
