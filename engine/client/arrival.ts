import { type Failure, joinFailure } from '../connection/faults';
import { SILENCE_MS } from '../room/limits';
import { needsNewLink, REDIAL_MS } from '../room/replica';
import type { Context } from './context';
import { openInstead } from './open-or-join';
import { goHome, startArriving } from './session';
import type { Snapshot } from './snapshot';
import type { Arrival, Session } from './state';

// A guest's way from the press to its first view: finding the host, and waiting to be let in.

/** Time for a host to reload, or for a player to take over. */
const HOST_BACK_MS = 120_000;
/** A host who turns up late gets as long to open a route as one who was there. */
const BLOCKED_MS = 9000;

/** The host has this client in its waiting room. A view from another table of that code is void. */
export function hearWait(session: Session, context: Context): void {
  const { link, viewSeq } = session.replica;
  // It was passed by the view that let this client in.
  if (link === null || viewSeq > 0) return;
  const arrival = session.arrival ?? startArriving(session, context);
  session.replica.link = link;
  arrival.asked = { link, heardAt: context.now };
  arrival.opening = null;
  arrival.isHostAbsent = false;
  arrival.blockedAt = null;
  context.asSeat.send(link, { type: 'wait' });
}

export function seeksHost({ arrival, replica }: Session, now: number): boolean {
  const asked = arrival?.asked;
  if (asked?.link === replica.link) return now >= asked.heardAt + REDIAL_MS;
  return needsNewLink(replica, now);
}

export function stageOf({ asked, isHostAbsent }: Arrival): Snapshot['arrival'] {
  if (isHostAbsent) return 'noHostYet';
  return asked ? 'asking' : 'connecting';
}

function failureOf(arrival: Arrival, context: Context): Failure | null {
  const { client, now } = context;
  const { asked, waitsForHost } = arrival;
  const failure = joinFailure(client.connection);
  // The dialling that was done as a host has yet to be wound up.
  if (!failure || client.connection.goal?.hosting) return null;
  if (asked && !waitsForHost) return { ...failure, at: asked.heardAt + HOST_BACK_MS };
  if (!waitsForHost) return failure;
  const isAbsent = failure.fault === 'noTable' || failure.fault === 'hostSilent';
  if (failure.fault === 'noTable' || (isAbsent && now >= failure.at)) arrival.isHostAbsent = true;
  if (!arrival.isHostAbsent && !asked) return failure;
  if (failure.fault !== 'pathBlocked') return null;
  arrival.blockedAt ??= now;
  return { ...failure, at: arrival.blockedAt + BLOCKED_MS };
}

/** Gives up once the host has been sought for long enough. Returns when next to look. */
export function advanceArrival(session: Session, arrival: Arrival, context: Context): number {
  const { now } = context;
  const heardAt = arrival.asked?.heardAt ?? Infinity;
  if (now >= heardAt + SILENCE_MS) arrival.isHostAbsent = true;
  const failure = failureOf(arrival, context);
  if (failure && now >= failure.at) {
    if (openInstead(session, failure.fault, context)) return now;
    goHome(session, failure.fault, context);
    return Infinity;
  }
  const dueAts = [heardAt + REDIAL_MS, heardAt + SILENCE_MS].filter((at) => at > now);
  return Math.min(failure?.at ?? Infinity, ...dueAts);
}
