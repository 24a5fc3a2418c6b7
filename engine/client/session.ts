import { newCode } from '../connection/code';
import { GAMES, gameAt } from '../games';
import { randomSecret } from '../random';
import { openRoom } from '../room/host/host';
import type { Host } from '../room/host/state';
import { seatToken } from '../room/identity';
import { cleanName } from '../room/names';
import { newReplica, relink } from '../room/replica';
import type { Context } from './context';
import { newKeeping } from './kept/state';
import { EVENING_MS, hostFrom, type Save } from './saves/save';
import { holdsHand } from './screens';
import type { Intent, Problem } from './snapshot';
import type { Arrival, Session } from './state';

/** How long a table lasts with no hand on screen and nothing happening. */
const IDLE_MS = { inPlay: EVENING_MS, otherwise: 15 * 60_000 };

type Address = Pick<Session, 'code' | 'broker' | 'name' | 'shared'>;

function open({ code, broker, name, shared }: Address, { client, now, random }: Context): Session {
  client.problem = null;
  client.earlySignIn = null;
  client.session = {
    id: randomSecret(random),
    code,
    broker,
    name: cleanName(name),
    shared,
    replica: newReplica(now),
    hosting: null,
    links: new Map(),
    keeping: newKeeping(),
    isFaultDismissed: false,
    greetings: 0,
    arrival: null,
    hostHasLeft: false,
    canTakeOver: false,
    usedAt: now,
    saved: null,
  };
  return client.session;
}

/** Switches between hosting and being a guest. No link of the one role is of use to the other. */
export function changeRole(
  session: Session,
  host: Host | null,
  evict: string | null,
  context: Context,
): void {
  for (const link of [...session.links.keys()]) context.asSeat.close(link);
  session.hosting = host && { host, bots: new Map(), hostId: 'pending', evict };
  session.hostHasLeft = false;
  session.canTakeOver = false;
  relink(session.replica, null, context.now);
  context.client.screens.questions = [];
}

export function hostTable(
  { name, kind, shared }: Extract<Intent, { type: 'host' }>,
  context: Context,
): void {
  const { client, random } = context;
  const [game, code] = [GAMES[kind], newCode(random)];
  const session = open({ code, broker: null, name, shared: shared ?? game.startsShared }, context);
  changeRole(session, openRoom(game, name, seatToken(client.secret, code), random), null, context);
}

/** Forgets any table that the session has shown. */
export function startArriving(session: Session, { now, effects }: Context): Arrival {
  if (session.saved) effects.push({ type: 'save', save: null });
  session.saved = null;
  session.replica = newReplica(now);
  session.canTakeOver = false;
  session.arrival = {
    opening: null,
    waitsForHost: false,
    isHostAbsent: false,
    blockedAt: null,
    asked: null,
  };
  return session.arrival;
}

export function joinTable(
  { waitsForHost = false, ...address }: Omit<Extract<Intent, { type: 'join' }>, 'type'>,
  context: Context,
): Session {
  const session = open({ ...address, shared: true }, context);
  startArriving(session, context).waitsForHost = waitsForHost;
  return session;
}

export function restore(save: Save, context: Context): void {
  const session = open(save, context);
  session.saved = save;
  context.effects.push({ type: 'save', save });
  if (save.role === 'host') {
    changeRole(session, hostFrom(save, context.random), save.evict, context);
    return;
  }
  const { me, roster, log, hand = [] } = save;
  // That start was on a clock that has since been reset.
  const table = { ...save.table, startAt: null };
  const view = { type: 'view' as const, seq: 0, acked: 0, me, hand, table };
  Object.assign(session.replica, { view, roster, log });
}

function close(session: Session, context: Context): void {
  changeRole(session, null, null, context);
  context.client.session = null;
}

export function goHome(session: Session, problem: Problem | null, context: Context): void {
  close(session, context);
  context.client.problem = problem;
  context.effects.push({ type: 'save', save: null });
}

export function leave(session: Session, context: Context, how: { forGood?: true } = {}): void {
  // In mid-game another player may take over, and those who wait can then ask them.
  const closesTable = session.replica.view?.table.phase === 'lobby';
  for (const [link, { role }] of session.links) {
    if (role === 'guest' || role === 'host' || (role === 'newcomer' && closesTable))
      context.asSeat.send(link, { type: 'bye', ...how }, true);
  }
  goHome(session, null, context);
}

/** Goes back to the last save, on new links. */
export function reopen(session: Session, context: Context): void {
  const { saved } = session;
  if (!saved) {
    goHome(session, 'crashed', context);
    return;
  }
  close(session, context);
  restore(saved, context);
}

/** Goes home without a goodbye, and keeps the game to come back to. */
export function putAside(session: Session, problem: Problem | null, context: Context): void {
  if (session.saved) context.effects.push({ type: 'putAside', save: session.saved });
  goHome(session, problem, context);
}

/** Lets go of a table that has been walked away from. Returns when it would. */
export function closeIfIdle(session: Session, context: Context): number {
  if (holdsHand(context.client.screens)) session.usedAt = context.now;
  const table = session.replica.view?.table;
  const summary = table && gameAt(table).summary(table);
  const idleAt = session.usedAt + (summary?.outcome === null ? IDLE_MS.inPlay : IDLE_MS.otherwise);
  if (context.now < idleAt) return idleAt;
  if (summary) putAside(session, null, context);
  else leave(session, context);
  return Infinity;
}
