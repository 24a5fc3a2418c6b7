import { WINDOW_MS } from '../../games/mind/referee/referee';
import { judgedThrough } from '../../games/mind/referee/run';
import type { SeatId } from '../../games/mind/rules/moves';
import { track } from '../../games/tracker/tracker';
import { spend } from '../../rate-limit';
import { addSample, hasJumped, newClock, rulesOut, sampleOf } from '../clock';
import type { Command } from '../commands';
import type { Pong, Report } from '../messages';
import type { Step } from '../step';
import { applyHostAct } from './host-commands';
import { applyPlayerAct } from './player-commands';
import { findSeat } from './roster';
import { interrupt } from './runs';
import { announceTurn, type Contact, frozenOffset, type Host, playerIds } from './state';

/** The delay shown in the lobby follows the measured one only in steps of this much. */
const DELAY_STEP_MS = 10;
/** A seat's start is corrected only while there is time to acknowledge it again. */
const RETIME = { overMs: 10, untilBeforeStartMs: 1000 };

export function setPresence(
  host: Host,
  seat: SeatId,
  contact: Contact,
  presence: Contact['presence'],
  step: Step,
): void {
  if (contact.presence === presence) return;
  contact.presence = presence;
  host.changed = true;
  if (presence !== 'here' && playerIds(host).includes(seat))
    interrupt(host, 'silence', seat, step.random);
}

/** A time on a seat's clock, counted from the shared start. */
const sinceStart = (contact: Contact, startAt: number, at: number): number =>
  at - (startAt + (frozenOffset(contact, startAt) ?? Infinity));

/** A stamp can't precede its seat's promise, or lie further ahead than clock error explains. */
function isImpossible(contact: Contact, startAt: number, at: number, now: number): boolean {
  const errorMs = (contact.clock.best?.roundTripMs ?? 0) / 2 + WINDOW_MS;
  return at < contact.promisedAt || sinceStart(contact, startAt, at) > now - startAt + errorMs;
}

function applyAct(
  host: Host,
  seat: SeatId,
  contact: Contact,
  command: Command,
  at: number,
  step: Step,
): void {
  const { table, run, warmup } = host;
  const { now } = step;
  if (command.type === 'track') {
    const offset = contact.clock.best?.offset;
    const stamp = offset === undefined ? now : Math.min(now, at - offset);
    if (table.tracker)
      track(table.tracker, { action: command.action, seen: command.seen, seat, at: stamp }, now);
  } else if (!('run' in command)) {
    if (seat === table.hostSeat) applyHostAct(host, command, step);
  } else if (findSeat(host, seat)?.watching !== false) {
    return;
  } else if (run && command.run === table.runId && isImpossible(contact, run.startAt, at, now)) {
    contact.clock = newClock();
    interrupt(host, 'resync', seat, step.random);
  } else {
    const startAt = run?.startAt ?? warmup?.startAt;
    applyPlayerAct(
      host,
      seat,
      command,
      startAt === undefined ? 0 : sinceStart(contact, startAt, at),
      step,
    );
  }
}

function showDelay(host: Host, contact: Contact): void {
  if (!contact.remote || !contact.clock.best || host.run) return;
  const delayMs = Math.round(contact.clock.best.roundTripMs / 2);
  if (Math.abs(delayMs - (contact.delayMs ?? Infinity)) < DELAY_STEP_MS) return;
  contact.delayMs = delayMs;
  host.changed = true;
}

/** The samples that a countdown began with may all have been held up, as they are after a cut. */
function retime(host: Host, contact: Contact): void {
  const { frozen, clock } = contact;
  if (!frozen || !clock.best || Math.abs(clock.best.offset - frozen.offset) <= RETIME.overMs)
    return;
  contact.frozen = null;
  announceTurn(host);
}

function hearPong(host: Host, seat: SeatId, contact: Contact, pong: Pong, step: Step): void {
  if (pong.echo <= contact.echo || pong.echo > host.pingedAt) return;
  const sample = sampleOf(pong.echo, pong.heardAt, pong.heldMs, step.now);
  // A sleep that stopped the host's clock shows only as a jump in the others'.
  if (hasJumped(contact.clock, sample)) host.silenceAt = step.now;
  addSample(contact.clock, sample);
  contact.echo = pong.echo;
  contact.heardAt = step.now;
  contact.promisedAt = pong.heardAt;
  contact.seen = Math.min(pong.seen, host.seq);
  setPresence(host, seat, contact, pong.present ? 'here' : 'away', step);
  showDelay(host, contact);

  const { run } = host;
  const promised = run?.promises.get(seat);
  if (!run || promised === undefined) return;
  if (rulesOut(sample, frozenOffset(contact, run.startAt) ?? Infinity)) {
    interrupt(host, 'resync', seat, step.random);
    return;
  }
  if (step.now < run.startAt - RETIME.untilBeforeStartMs) retime(host, contact);
  const judgedBefore = judgedThrough(run);
  run.promises.set(seat, Math.max(promised, sinceStart(contact, run.startAt, pong.heardAt)));
  // A face-down card is safe in the save only once it can be judged.
  const judgedNow = judgedThrough(run);
  host.unsaved ||= run.presses.some(({ at }) => at > judgedBefore && at <= judgedNow);
}

/** Applies a seat's new commands in their order, and only then its promise. */
export function hearReport(
  host: Host,
  seat: SeatId,
  contact: Contact,
  report: Report,
  step: Step,
): void {
  if (report.after > contact.acked) return;
  for (const { command, at } of report.commands.slice(contact.acked - report.after)) {
    if (!spend(contact.rateLimit, step.now)) return;
    contact.acked += 1;
    host.changed = true;
    applyAct(host, seat, contact, command, at, step);
  }
  if (report.pong) hearPong(host, seat, contact, report.pong, step);
}
