import { randomSecret } from '../random';
import { newCode } from '../room/code';
import { newGuest, relink } from '../room/guest/guest';
import { foundTable, restoreTable } from '../room/host/origins';
import type { Host } from '../room/host/state';
import { seatToken } from '../room/identity';
import { cleanName } from '../room/names';
import type { Tracker } from '../tracker/tracker';
import { EVENING_MS, type Save } from './save';
import { holdsHand } from './screens';
import type { Problem } from './snapshot';
import type { Session, Turn } from './state';

/** Leaves a second in which to show what went wrong. */
const JOIN_MS = 9000;
/** How long a table lasts with no hand on screen and nothing happening. */
const IDLE_MS = { inPlay: EVENING_MS, otherwise: 15 * 60_000 };

type Address = Pick<Session, 'code' | 'broker' | 'name' | 'shared'>;

function open({ code, broker, name, shared }: Address, { device, now, random }: Turn): Session {
  device.problem = null;
  device.standby = null;
  device.changed = true;
  device.session = {
    id: randomSecret(random),
    code,
    broker,
    name: cleanName(name),
    shared,
    guest: newGuest(now),
    hosting: null,
    links: new Map(),
    fellows: new Map(),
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
  return device.session;
}

/** Switches between hosting and being a guest. No link of the one role is of use to the other. */
export function changeRole(
  session: Session,
  host: Host | null,
  evict: string | null,
  turn: Turn,
): void {
  for (const link of [...session.links.keys()]) turn.asSeat.close(link);
  session.hosting = host && { host, bots: new Map(), door: 'pending', evict };
  session.fellows.clear();
  session.hostHasLeft = false;
  session.dialAt = turn.now;
  session.answeredAt = -Infinity;
  relink(session.guest, null, turn.now);
  turn.device.screens.questions = [];
}

export function hostTable(name: string, tracker: Tracker | null, turn: Turn): void {
  const code = newCode(turn.random);
  const session = open({ code, broker: null, name, shared: !tracker }, turn);
  const token = seatToken(turn.device.secret, code);
  changeRole(session, foundTable(name, token, tracker, turn.random), null, turn);
}

export function joinTable(address: Omit<Address, 'shared'>, turn: Turn): void {
  const isSignedIn = address.broker === null && turn.device.standby?.brokerIsReachable;
  const session = open({ ...address, shared: true }, turn);
  session.joinDeadline = turn.now + JOIN_MS;
  if (isSignedIn) session.brokerState = { reachable: true, since: turn.now };
}

export function restore(save: Save, turn: Turn): void {
  const session = open(save, turn);
  if (save.role === 'host') {
    changeRole(session, restoreTable(save.table, turn.random), save.evict, turn);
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
    session.guest.deed = save.deed;
  }
}

function close(session: Session, turn: Turn): void {
  changeRole(session, null, null, turn);
  turn.device.session = null;
  turn.device.changed = true;
}

export function goHome(session: Session, problem: Problem | null, turn: Turn): void {
  close(session, turn);
  turn.device.problem = problem;
  turn.effects.push({ type: 'save', save: null });
}

export function leave(session: Session, turn: Turn): void {
  for (const [link, { role }] of session.links) {
    if (role === 'guest' || role === 'uplink') turn.asSeat.send(link, { type: 'bye' }, true);
  }
  goHome(session, null, turn);
}

/** Lets go of a table that has been walked away from. An unfinished game is kept as an offer. */
export function closeIfIdle(session: Session, turn: Turn): number {
  const { guest } = session;
  if (guest.changed || holdsHand(turn.device.screens)) session.usedAt = turn.now;
  const score = guest.view?.table.game ?? guest.view?.table.tracker?.score;
  const inPlay = score?.outcome === null;
  const idleAt = session.usedAt + (inPlay ? IDLE_MS.inPlay : IDLE_MS.otherwise);
  if (turn.now < idleAt) return idleAt;
  if (inPlay) {
    close(session, turn);
    turn.effects.push({ type: 'shelve' });
  } else {
    leave(session, turn);
  }
  return Infinity;
}
