import { hostIdOf, seatToken } from '../room/identity';
import type { LinkId } from '../room/io';
import { SILENCE_MS } from '../room/limits';
import { type Message, PROTOCOL_VERSION, type Refusal } from '../room/messages';
import { hearHost, rankKnownTo, relink } from '../room/replica';
import type { Context } from './context';
import { ask } from './screens';
import { goHome } from './session';
import type { Problem } from './snapshot';
import type { Session } from './state';
import { maySucceed, succeedHost } from './succession';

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
  const { replica, code, name } = session;
  if (replica.link !== null) asSeat.close(replica.link);
  relink(replica, link, now);
  client.screens.questions = [];
  const token = seatToken(client.secret, code);
  const rank = rankKnownTo(replica);
  const attempt = ++session.greetings;
  const version = PROTOCOL_VERSION;
  asSeat.send(
    link,
    { type: 'hello', version, token, name, rank, session: session.id, attempt },
    true,
  );
}

export function loseHostLink(session: Session, { now }: Context): void {
  if (session.replica.lostAt === null) session.dialAt = now;
  relink(session.replica, null, now);
}

function hearRefusal(session: Session, reason: Refusal, context: Context): void {
  const isCurable = reason === 'updateYours' || reason === 'updateHosts';
  if (!isCurable || session.joinDeadline !== null) {
    goHome(session, reason, context);
    return;
  }
  // An update in mid-game: the seat is kept for when both sides have it.
  context.client.problem = reason;
}

function hearBye(session: Session, context: Context): void {
  const table = session.replica.view?.table;
  if (!table || table.phase === 'lobby') {
    goHome(session, 'closed', context);
    return;
  }
  session.hostHasLeft = true;
  if (session.replica.link !== null) context.asSeat.close(session.replica.link);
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
  if (message.type === 'handOver') {
    succeedHost(session, { hostStays: true }, context);
    return;
  }
  const { client } = context;
  const question = hearHost(session.replica, message, context.now);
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

function takeoverAt({ replica, brokerState, hostHasLeft, answeredAt }: Session): number {
  const { lostAt } = replica;
  // With no broker it is likelier that this client is the one cut off.
  if (lostAt === null || !maySucceed(replica) || !brokerState?.reachable) return Infinity;
  // Some host has just been greeted or heard, and its view may be on the way.
  const quietAt = replica.link === null ? lostAt : replica.heardAt + SILENCE_MS;
  if (hostHasLeft) return quietAt;
  return Math.max(
    quietAt,
    Math.max(lostAt, answeredAt) + TAKEOVER_MS.hostGone,
    brokerState.since + TAKEOVER_MS.brokerBack,
  );
}

/** Keeps a guest connected. Returns when it next needs to act. */
export function advanceHostLink(session: Session, context: Context): number {
  const { replica, joinDeadline } = session;
  if (
    joinDeadline !== null &&
    (context.now >= joinDeadline || session.brokerState?.reachable === false)
  ) {
    goHome(session, joinProblem(session), context);
    return Infinity;
  }
  const offerAt = takeoverAt(session);
  session.canTakeOver = context.now >= offerAt;
  if (replica.lostAt === null) return Infinity;
  const dialAt = dialHost(session, replica.lostAt, context);
  return Math.min(dialAt, joinDeadline ?? Infinity, session.canTakeOver ? Infinity : offerAt);
}
