import { type Fault, standingFailure } from '../connection/faults';
import { GAMES } from '../games';
import { openRoom } from '../room/host/host';
import type { Host } from '../room/host/state';
import { seatToken } from '../room/identity';
import type { Context } from './context';
import { changeRole, goHome, joinTable, startArriving } from './session';
import type { Intent } from './snapshot';
import type { Session } from './state';

// A table whose code is fixed is hosted by whoever gets its host id, which a broker gives to one
// client only. So a client asks for the id with a room in hand, and joins if it is taken. If nobody
// answers there, it asks again: a broker may hold the id of a vanished host for 90 s.

/** Those 90 s, and time for the retries, which are slow by then. */
const OPENING_MS = 140_000;

/** Returns the room that this client will host, if nobody else does. */
export function openOrJoin(
  intent: Extract<Intent, { type: 'openOrJoin' }>,
  context: Context,
): Host {
  const { name, code, broker, kind } = intent;
  const { client, now, random } = context;
  const host = openRoom(GAMES[kind], name, seatToken(client.secret, code), random);
  host.room.needsAdmission = true;
  const session = joinTable({ name, code, broker }, context);
  if (session.arrival) session.arrival.opening = { host, startedAt: now, hasTriedJoining: false };
  changeRole(session, host, null, context);
  return host;
}

/** Nothing has been played and nobody else has come, so nothing is lost by joining another. */
export const isUnused = ({
  room: { needsAdmission, progress, epoch, seats, hostSeat },
}: Host): boolean =>
  needsAdmission &&
  progress === 0 &&
  epoch === 0 &&
  seats.every(({ id, bot }) => bot || id === hostSeat);

/** Leaves an unused room for whoever else has its code, and keeps it in case they don't answer. */
export function joinInstead(session: Session, host: Host, context: Context): void {
  const startedAt = session.arrival?.opening?.startedAt ?? context.now;
  changeRole(session, null, null, context);
  host.contacts.clear();
  host.newcomers.clear();
  startArriving(session, context).opening = { host, startedAt, hasTriedJoining: true };
}

/** After a join that failed. Returns whether this client now tries to host instead. */
export function openInstead(session: Session, fault: Fault, context: Context): boolean {
  const { arrival } = session;
  if (!arrival?.opening || (fault !== 'noTable' && fault !== 'hostSilent')) return false;
  arrival.isHostAbsent = true;
  changeRole(session, arrival.opening.host, null, context);
  return true;
}

/** Gives up on a host id that can't be had. Returns when it would. */
export function advanceOpening(session: Session, context: Context): number {
  const opening = session.arrival?.opening;
  if (!opening) return Infinity;
  const { at, fault } = standingFailure(context.client.connection, opening.startedAt) ?? {
    at: opening.startedAt + OPENING_MS,
    fault: 'hostSilent',
  };
  if (context.now < at) return at;
  goHome(session, fault, context);
  return Infinity;
}
