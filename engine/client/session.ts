import { newCode } from '../connection/code';
import type { Tracker } from '../games/tracker/tracker';
import { randomSecret } from '../random';
import { newGuest, relink } from '../room/guest/guest';
import { foundTable, restoreTable } from '../room/host/origins';
import type { Host } from '../room/host/state';
import { seatToken } from '../room/identity';
import { cleanName } from '../room/names';
import { EVENING_MS, type Save } from './save';
import { holdsHand } from './screens';
import type { Problem } from './snapshot';
import type { Context, Session } from './state';

/** Leaves a second in which to show what went wrong. */
const JOIN_MS = 9000;
/** How long a table lasts with no hand on screen and nothing happening. */
const IDLE_MS = { inPlay: EVENING_MS, otherwise: 15 * 60_000 };

type Address = Pick<Session, 'code' | 'broker' | 'name' | 'shared'>;

function open({ code, broker, name, shared }: Address, { client, now, random }: Context): Session {
  client.problem = null;
  client.earlySignIn = null;
  client.changed = true;
  client.session = {
    id: randomSecret(random),
    code,
    broker,
    name: cleanName(name),
    shared,
    guest: newGuest(now),
    hosting: null,
    links: new Map(),
    mesh: new Map(),
    brokerState: null,
    brokerWarningDismissed: false,
    dialAt: now,
    answeredAt: -Infinity,
    greetings: 0,
    joinDeadline: null,
    hostHasLeft: false,
    canTakeOver: false,
    usedAt: now,
    savedMark: '',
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
  session.hosting = host && { host, bots: new Map(), door: 'pending', evict };
  session.mesh.clear();
  session.hostHasLeft = false;
  session.dialAt = context.now;
  session.answeredAt = -Infinity;
  relink(session.guest, null, context.now);
  context.client.screens.questions = [];
}

export function hostTable(name: string, tracker: Tracker | null, context: Context): void {
  const code = newCode(context.random);
  const session = open({ code, broker: null, name, shared: !tracker }, context);
  const token = seatToken(context.client.secret, code);
  changeRole(session, foundTable(name, token, tracker, context.random), null, context);
}

export function joinTable(address: Omit<Address, 'shared'>, context: Context): void {
  const isSignedIn = address.broker === null && context.client.earlySignIn?.brokerIsReachable;
  const session = open({ ...address, shared: true }, context);
  session.joinDeadline = context.now + JOIN_MS;
  if (isSignedIn) session.brokerState = { reachable: true, since: context.now };
}

export function restore(save: Save, context: Context): void {
  const session = open(save, context);
  if (save.role === 'host') {
    changeRole(session, restoreTable(save.table, context.random), save.evict, context);
  } else {
    session.guest.view = {
      type: 'view',
      seq: 0,
      acked: 0,
      me: save.me,
      hand: [],
      // That start was on a clock that has since been reset.
      table: { ...save.view, startAt: null },
    };
    session.guest.roster = save.deed;
  }
}

function close(session: Session, context: Context): void {
  changeRole(session, null, null, context);
  context.client.session = null;
  context.client.changed = true;
}

export function goHome(session: Session, problem: Problem | null, context: Context): void {
  close(session, context);
  context.client.problem = problem;
  context.effects.push({ type: 'save', save: null });
}

export function leave(session: Session, context: Context): void {
  for (const [link, { role }] of session.links) {
    if (role === 'guest' || role === 'host') context.asSeat.send(link, { type: 'bye' }, true);
  }
  goHome(session, null, context);
}

/** Lets go of a table that has been walked away from. An unfinished game is kept as an offer. */
export function closeIfIdle(session: Session, context: Context): number {
  const { guest } = session;
  if (guest.changed || holdsHand(context.client.screens)) session.usedAt = context.now;
  const score = guest.view?.table.game ?? guest.view?.table.tracker?.score;
  const inPlay = score?.outcome === null;
  const idleAt = session.usedAt + (inPlay ? IDLE_MS.inPlay : IDLE_MS.otherwise);
  if (context.now < idleAt) return idleAt;
  if (inPlay) {
    close(session, context);
    context.effects.push({ type: 'shelve' });
  } else {
    leave(session, context);
  }
  return Infinity;
}
