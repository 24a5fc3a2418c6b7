import { hearHost, relink } from '../room/guest/guest';
import { doorOf, seatToken } from '../room/identity';
import { SILENCE_MS } from '../room/limits';
import { type Message, PROTOCOL_VERSION, type Refusal } from '../room/messages';
import type { LinkId } from '../room/step';
import { ask } from './screens';
import { goHome } from './session';
import type { Problem } from './snapshot';
import type { Session, Turn } from './state';

// peerjs reports neither a dead link nor a dial that goes nowhere, so a guest keeps dialling.
const REDIAL_MS = { atFirst: 1000, afterLongWait: 4000, afterAnswer: 4000 };
const LONG_WAIT_MS = 180_000;
/** How long the host must be out of reach, with the broker in reach, before its place is offered. */
const TAKEOVER_MS = { hostGone: 8000, brokerBack: 4000 };

/** Dials the door if that is due. Returns when it next is. */
export function dialDoor(session: Session, since: number, { now, effects }: Turn): number {
  if (!session.brokerState?.reachable) return Infinity;
  if (now >= session.dialAt) {
    effects.push({ type: 'dial', peer: doorOf(session.code) });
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

export function greetHost(session: Session, link: LinkId, turn: Turn): void {
  const { device, now, asSeat } = turn;
  const { guest, code, name } = session;
  if (guest.link !== null) asSeat.close(guest.link);
  relink(guest, link, now);
  device.screens.questions = [];
  const token = seatToken(device.secret, code);
  const epoch = guest.deed?.epoch ?? 0;
  const attempt = ++session.greetings;
  const version = PROTOCOL_VERSION;
  asSeat.send(
    link,
    { type: 'hello', version, token, name, epoch, session: session.id, attempt },
    true,
  );
}

export function loseUplink(session: Session, { now }: Turn): void {
  if (session.guest.lostAt === null) session.dialAt = now;
  relink(session.guest, null, now);
}

function hearRefusal(session: Session, reason: Refusal, turn: Turn): void {
  const isCurable = reason === 'updateYours' || reason === 'updateHosts';
  if (!isCurable || session.joinDeadline !== null) {
    goHome(session, reason, turn);
    return;
  }
  // An update in mid-game: the seat is kept for when both sides have it.
  turn.device.problem = reason;
  turn.device.changed = true;
}

function hearBye(session: Session, turn: Turn): void {
  const table = session.guest.view?.table;
  if (!table?.game && !table?.tracker) {
    goHome(session, 'closed', turn);
    return;
  }
  session.hostHasLeft = true;
  if (session.guest.link !== null) turn.asSeat.close(session.guest.link);
  loseUplink(session, turn);
}

/** What the host says to this device's own seat. */
export function hearUplink(session: Session, message: Message, turn: Turn): void {
  if (message.type === 'refused') {
    hearRefusal(session, message.reason, turn);
    return;
  }
  if (message.type === 'bye') {
    hearBye(session, turn);
    return;
  }
  const { device } = turn;
  const question = hearHost(session.guest, message, turn.asSeat);
  if (question) ask(device.screens, question, turn.effects);
  if (message.type !== 'view') return;
  session.joinDeadline = null;
  session.hostHasLeft = false;
  if (device.problem === 'updateYours' || device.problem === 'updateHosts') device.problem = null;
}

function joinProblem({ brokerState, answeredAt }: Session): Problem {
  if (!brokerState?.reachable) return 'brokerUnreachable';
  return answeredAt > -Infinity ? 'pathBlocked' : 'hostSilent';
}

function takeoverAt({ guest, brokerState, hostHasLeft, answeredAt }: Session): number {
  const { lostAt, deed, view } = guest;
  const isPlayer = view?.table.seats.some(({ id, watching }) => id === view.me && !watching);
  // With no broker it is likelier that this device is the one cut off.
  if (lostAt === null || !deed || !isPlayer || !brokerState?.reachable) return Infinity;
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
export function advanceUplink(session: Session, turn: Turn): number {
  const { guest, joinDeadline } = session;
  if (
    joinDeadline !== null &&
    (turn.now >= joinDeadline || session.brokerState?.reachable === false)
  ) {
    goHome(session, joinProblem(session), turn);
    return Infinity;
  }
  const offerAt = takeoverAt(session);
  if (session.canTakeOver !== turn.now >= offerAt) {
    session.canTakeOver = !session.canTakeOver;
    turn.device.changed = true;
  }
  if (guest.lostAt === null) return Infinity;
  const dialAt = dialDoor(session, guest.lostAt, turn);
  return Math.min(dialAt, joinDeadline ?? Infinity, session.canTakeOver ? Infinity : offerAt);
}
