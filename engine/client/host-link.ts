import type { Connection } from '../connection/state';
import { gameAt } from '../games';
import { seatToken } from '../room/identity';
import type { LinkId } from '../room/io';
import { QUIET_MS } from '../room/limits';
import { type Message, PROTOCOL_VERSION, type Refusal } from '../room/messages';
import { hearHost, relink } from '../room/replica';
import { advanceArrival, hearWait } from './arrival';
import type { Context } from './context';
import { ask } from './screens';
import { goHome } from './session';
import type { Session } from './state';
import { isFirstToSucceed, maySucceed, rankToGreetWith, succeedHost } from './succession';

/** How long the host must be quiet, with the broker in reach, before its place is offered. */
const TAKEOVER_MS = { hostGone: 8000, brokerBack: 4000 };
/** With no host, a watcher can't tell whether any player is left, and gives them this long. */
const PLAYERS_FIRST_MS = 10_000;

export function greetHost(session: Session, link: LinkId, context: Context): void {
  const { client, now, asSeat } = context;
  const { replica, code, name } = session;
  if (replica.link !== null) asSeat.close(replica.link);
  relink(replica, link, now);
  client.screens.questions = [];
  const token = seatToken(client.secret, code);
  const rank = rankToGreetWith(replica);
  const mayHost = isFirstToSucceed(replica);
  const attempt = ++session.greetings;
  const expectsAdmission = session.arrival?.opening ? true : undefined;
  const version = PROTOCOL_VERSION;
  const { view } = replica;
  const held = (view && gameAt(view.table).hands?.reports?.of(view)) ?? undefined;
  asSeat.send(
    link,
    {
      type: 'hello',
      version,
      token,
      name,
      rank,
      mayHost,
      session: session.id,
      attempt,
      expectsAdmission,
      held,
    },
    true,
  );
}

function hearRefusal(session: Session, reason: Refusal, context: Context): void {
  const isCurable = reason === 'updateYours' || reason === 'updateHosts';
  if (!isCurable || session.arrival) {
    goHome(session, reason, context);
    return;
  }
  // An update in mid-game: the seat is kept for when both sides have it.
  context.client.problem = reason;
}

function hearBye(session: Session, context: Context): void {
  const table = session.replica.view?.table;
  if (table ? table.phase === 'lobby' : !session.arrival?.waitsForHost) {
    goHome(session, 'closed', context);
    return;
  }
  session.hostHasLeft = true;
  if (session.replica.link !== null) context.asSeat.close(session.replica.link);
  relink(session.replica, null, context.now);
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
  if (message.type === 'wait') {
    hearWait(session, context);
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
  if (!session.hosting) session.arrival = null;
  session.hostHasLeft = false;
  if (client.problem === 'updateYours' || client.problem === 'updateHosts') client.problem = null;
}

function takeoverAt({ replica, hostHasLeft }: Session, { broker, search }: Connection): number {
  const { lostAt } = replica;
  const since = replica.quietSince ?? -Infinity;
  // With no broker it is likelier that this client is the one cut off.
  if (lostAt === null || !maySucceed(replica) || broker.status !== 'signedIn') return Infinity;
  // Some host has just been greeted or heard, and its view may be on the way.
  const quietAt = replica.link === null ? lostAt : replica.heardAt + QUIET_MS;
  const waitMs = isFirstToSucceed(replica) ? 0 : PLAYERS_FIRST_MS;
  if (hostHasLeft) return quietAt + waitMs;
  return Math.max(
    quietAt,
    Math.max(since, search?.answeredAt ?? since) + TAKEOVER_MS.hostGone + waitMs,
    broker.since + TAKEOVER_MS.brokerBack,
  );
}

/** Gives up a join, or offers a takeover, once the host has been sought for long enough. Returns when next to look. */
export function advanceHostLink(session: Session, context: Context): number {
  const { client, now } = context;
  if (session.arrival) return advanceArrival(session, session.arrival, context);
  const offerAt = takeoverAt(session, client.connection);
  session.canTakeOver = now >= offerAt;
  return session.canTakeOver ? Infinity : offerAt;
}
