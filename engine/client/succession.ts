import { gameAt } from '../games';
import type { Host } from '../room/host/state';
import { mustYield, takeOver } from '../room/host/succession';
import { seatKey, seatToken } from '../room/identity';
import type { LinkId } from '../room/io';
import type { Claim, Hello, Message } from '../room/messages';
import { type Replica, rankKnownTo } from '../room/replica';
import { isKnownTo, NO_RANK, outranks, type Rank } from '../room/roster';
import { successorsOf } from '../room/view';
import type { Context } from './context';
import { isUnused, joinInstead } from './open-or-join';
import { changeRole } from './session';
import type { Hosting, Session } from './state';

// Only one client can hold a table's host id. A host that finds it taken dials the holder with a
// claim, and whichever of the two has the further game goes on.

const rankOf = ({ host: { room } }: Hosting): Rank => ({
  progress: room.progress,
  epoch: room.epoch,
});

/** A fixed code is opened anew each evening, and a game that is over has no right to it. */
function isSpent({ view, roster }: Replica): boolean {
  if (!view || !roster?.needsAdmission) return false;
  return gameAt(view.table).summary(view.table)?.outcome !== null;
}

export const rankToGreetWith = (replica: Replica): Rank =>
  isSpent(replica) ? NO_RANK : rankKnownTo(replica);

const rankToClaimWith = ({ replica }: Session, hosting: Hosting): Rank =>
  isSpent(replica) ? NO_RANK : rankOf(hosting);

/** Whether this seat has all that it takes to host the table. */
export const maySucceed = ({ view, roster }: Replica): boolean =>
  roster?.seats.some(({ id }) => id === view?.me) ?? false;

/** Whether it need leave that to nobody else, as a watcher does to the players. */
export function isFirstToSucceed(replica: Replica): boolean {
  const { view } = replica;
  if (!view || !maySucceed(replica)) return false;
  return view.me === view.table.hostSeat || successorsOf(view.table).includes(view.me);
}

export function succeedHost(session: Session, how: { hostStays: boolean }, context: Context): void {
  const { view, roster, log } = session.replica;
  if (session.hosting || !view || !roster || !maySucceed(session.replica)) return;
  const { me, table, hand } = view;
  const host = takeOver(gameAt(table), { me, table, hand, roster, log, ...how }, context.random);
  changeRole(session, host, roster.hostToken, context);
}

/** The game that loses is put aside, since the save that follows would overwrite it. */
function giveWay(session: Session, context: Context): void {
  if (session.saved) context.effects.push({ type: 'putAside', save: session.saved });
  changeRole(session, null, null, context);
}

export function sendClaim(
  session: Session,
  hosting: Hosting,
  link: LinkId,
  context: Context,
): void {
  const token = seatToken(context.client.secret, session.code);
  context.asHost.send(
    link,
    { type: 'claim', token, rank: rankToClaimWith(session, hosting) },
    true,
  );
}

export function hearClaim(
  session: Session,
  hosting: Hosting,
  link: LinkId,
  claim: Claim,
  context: Context,
): void {
  if (isUnused(hosting.host)) {
    joinInstead(session, hosting.host, context);
    return;
  }
  if (mustYield(hosting.host, claim)) {
    giveWay(session, context);
    return;
  }
  context.asHost.send(link, { type: 'outranked', rank: rankOf(hosting) }, true);
  context.asHost.close(link);
}

export function hearRival(
  session: Session,
  hosting: Hosting,
  message: Message,
  context: Context,
): void {
  if (message.type !== 'outranked') return;
  // A fixed code's new holder may never have heard of this game, and will keep the code.
  const isStranded =
    hosting.host.room.needsAdmission &&
    [...session.links.values()].every(({ role }) => role !== 'guest');
  if (isStranded || !outranks(rankToClaimWith(session, hosting), message.rank))
    giveWay(session, context);
}

/** A fixed code that is in use again takes no stranger's word for an earlier game, so they ask to come in. */
export function rankToHeed(host: Host, { token, rank }: Hello): Rank {
  const isStranger = host.room.needsAdmission && !isKnownTo(host.room, seatKey(token));
  return isStranger && !isUnused(host) ? NO_RANK : rank;
}

/** Stops hosting if a guest could host a further game. Says whether it did. */
export function yieldIfBehind(
  session: Session,
  { host }: Hosting,
  link: LinkId,
  hello: Hello,
  context: Context,
): boolean {
  if (!hello.mayHost || !mustYield(host, hello)) return false;
  // If that game was this host's own, its saves have failed, and no other host will come.
  if (hello.rank.epoch === host.room.epoch) context.asHost.send(link, { type: 'handOver' }, true);
  giveWay(session, context);
  return true;
}
