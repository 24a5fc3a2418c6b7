import { hearHost, relink } from '../room/guest/guest';
import { hostIdOf, seatToken } from '../room/identity';
import { SILENCE_MS } from '../room/limits';
import { type Message, PROTOCOL_VERSION, type Refusal } from '../room/messages';
import type { LinkId } from '../room/step';
import { ask } from './screens';
import { goHome } from './session';
import type { Problem } from './snapshot';
import type { Context, Session } from './state';

// peerjs reports neither a dead link nor a dial that goes nowhere, so a guest keeps dialling.
const REDIAL_MS = { atFirst: 1000, afterLongWait: 4000, afterAnswer: 4000 };
const LONG_WAIT_MS = 180_000;
/** How long the host must be out of reach, with the broker in reach, before its place is offered. */
const TAKEOVER_MS = { hostGone: 8000, brokerBack: 4000 };

/** Dials the door if that is due. Returns when it next is. */
export function dialHost(session: Session, since: number, { now, effects }: Context): number {
  if (!session.brokerState?.reachable) return Infinity;
  if (now >= session.dialAt) {
    effects.push({ type: 'dial', peer: hostIdOf(session.code) });
    session.dialAt =
      now + (now - since < LONG_WAIT_MS ? REDIAL_MS.atFirst : REDIAL_MS.afterLongWait);
  }
  return session.dialAt;
}

/** Gives a dial that has been answered, or has opened, the time to finish. */
export function noteAnswer(session: Session, now: number): void {
  session.answeredAt = now;
  session.dialAt = now + REDIAL_MS.afterAnswer;
}

/** The last dial may have gone into the dead socket that this one replaces. */
export function noteNewSocket(session: Session, now: number): void {
  if (now >= session.answeredAt + REDIAL_MS.afterAnswer) session.dialAt = now;
}

export function greetHost(session: Session, link: LinkId, context: Context): void {
  const { client, now, asSeat } = context;
  const { guest, code, name } = session;
  if (guest.link !== null) asSeat.close(guest.link);
  relink(guest, link, now);
  client.screens.questions = [];
  const token = seatToken(client.secret, code);
  const epoch = guest.roster?.epoch ?? 0;
  const attempt = ++session.greetings;
  const version = PROTOCOL_VERSION;
  asSeat.send(
    link,
    { type: 'hello', version, token, name, epoch, session: session.id, attempt },
    true,
  );
}

export function loseHostLink(session: Session, { now }: Context): void {
  if (session.guest.lostAt === null) session.dialAt = now;
  relink(session.guest, null, now);
}

function hearRefusal(session: Session, reason: Refusal, context: Context): void {
  const isCurable = reason === 'updateYours' || reason === 'updateHosts';
  if (!isCurable || session.joinDeadline !== null) {
    goHome(session, reason, context);
    return;
  }
  // An update in mid-game: the seat is kept for when both sides have it.
  context.client.problem = reason;
  context.client.changed = true;
}

function hearBye(session: Session, context: Context): void {
  const table = session.guest.view?.table;
  if (!table?.game && !table?.tracker) {
    goHome(session, 'closed', context);
    return;
  }
  session.hostHasLeft = true;
  if (session.guest.link !== null) context.asSeat.close(session.guest.link);
  loseHostLink(session, context);
}

/** What the host says to this client's own seat. */
export function hearFromHost(session: Session, message: Message, context: Context): void {
  if (message.type === 'refused') {
    hearRefusal(session, message.reason, context);
    return;
  }
  if (message.type === 'bye') {
    hearBye(session, context);
    return;
  }
  const { client } = context;
  const question = hearHost(session.guest, message, context.asSeat);
  if (question) ask(client.screens, question, context.effects);
  if (message.type !== 'view') return;
  session.joinDeadline = null;
  session.hostHasLeft = false;
  if (client.problem === 'updateYours' || client.problem === 'updateHosts') client.problem = null;
}

function joinProblem({ brokerState, answeredAt }: Session): Problem {
  if (!brokerState?.reachable) return 'brokerUnreachable';
  return answeredAt > -Infinity ? 'pathBlocked' : 'hostSilent';
}

function takeoverAt({ guest, brokerState, hostHasLeft, answeredAt }: Session): number {
  const { lostAt, roster, view } = guest;
  const isPlayer = view?.table.seats.some(({ id, watching }) => id === view.me && !watching);
  // With no broker it is likelier that this client is the one cut off.
  if (lostAt === null || !roster || !isPlayer || !brokerState?.reachable) return Infinity;
  // Some host has just been greeted or heard, and its view may be on the way.
  const quietAt = guest.link === null ? lostAt : guest.heardAt + SILENCE_MS;
  if (hostHasLeft) return quietAt;
  return Math.max(
    quietAt,
    Math.max(lostAt, answeredAt) + TAKEOVER_MS.hostGone,
    brokerState.since + TAKEOVER_MS.brokerBack,
  );
}

/** Keeps a guest connected. Returns when it next needs to act. */
export function advanceHostLink(session: Session, context: Context): number {
  const { guest, joinDeadline } = session;
  if (
    joinDeadline !== null &&
    (context.now >= joinDeadline || session.brokerState?.reachable === false)
  ) {
    goHome(session, joinProblem(session), context);
    return Infinity;
  }
  const offerAt = takeoverAt(session);
  if (session.canTakeOver !== context.now >= offerAt) {
    session.canTakeOver = !session.canTakeOver;
    context.client.changed = true;
  }
  if (guest.lostAt === null) return Infinity;
  const dialAt = dialHost(session, guest.lostAt, context);
  return Math.min(dialAt, joinDeadline ?? Infinity, session.canTakeOver ? Infinity : offerAt);
}
