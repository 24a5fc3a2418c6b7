import { isRemoved, type KeptTable, membersOf } from '../../kept/table';
import { refuse, remove } from '../../room/host/admission';
import { withKey } from '../../room/host/seats';
import { contactOn, findSeat, requireAck } from '../../room/host/state';
import { seatKey, seatToken } from '../../room/identity';
import type { LinkId } from '../../room/io';
import { isKnownTo, NO_RANK, type Room } from '../../room/roster';
import type { Context } from '../context';
import { hearStranger } from '../host-id';
import type { Hosting, Link, Session } from '../state';
import { addToCopy, keptAt, keysOf } from './copies';
import { enrol, readPart, sendPart } from './exchange';
import { challenge, isTrusted, wasRemoved } from './proofs';
import { type Keeping, type Peer, peerOn } from './state';

/** The members to whom a seat's key is known to belong. */
function ownersOf(seat: string | null, { seats }: Keeping, { members }: KeptTable): string[] {
  const proven = seat && seats.get(seat);
  return proven ? [proven] : members.filter((it) => seat && it.seat === seat).map(({ key }) => key);
}

/** Play has begun here without this seat, so any game that it knows is another evening's. */
const hasBegunWithout = (room: Room, key: string): boolean =>
  room.progress > 0 && !isKnownTo(room, key);

/** Passes a greeting on to the room, now that its sender is known. */
function admit(
  session: Session,
  hosting: Hosting,
  [id, link]: [LinkId, Link],
  table: KeptTable,
  context: Context,
): void {
  const { keeping } = session;
  const peer = peerOn(keeping, id);
  const { held, proof } = peer;
  if (!held || !proof) return;
  if (wasRemoved(peer, table)) {
    // They believe it only of a member, so this host's proof goes first.
    if (peer.answered || proof.copy !== 'held') refuse(id, 'removed', context.asHost);
    return;
  }
  peer.held = null;
  // Every former host has seen the members' tokens, so one counts only with its owner's key.
  const isOwn = ownersOf(seatKey(held.token), keeping, table).every((key) => key === proof.key);
  const token = isOwn ? held.token : seatToken(held.token, proof.key);
  const { room } = hosting.host;
  const isLate = peer.isMember && hasBegunWithout(room, seatKey(token));
  if (isLate && held.type === 'claim') {
    // A tie, which the holder of the code wins.
    context.asHost.send(id, { type: 'outranked', rank: held.rank }, true);
    context.asHost.close(id);
    return;
  }
  if (peer.isMember) room.former = withKey(room.former, seatKey(token));
  const rank = isLate ? NO_RANK : held.rank;
  hearStranger(session, hosting, id, link, { ...held, token, rank }, context);
  if (contactOn(hosting.host, id)) keeping.seats.set(seatKey(token), proof.key);
}

/** Removing a seat removes its member, and the other way about. */
function matchRemovals(
  session: Session,
  { host }: Hosting,
  table: KeptTable,
  context: Context,
): void {
  const { keeping } = session;
  const own = keysOf(session, context.client).key;
  const at = Math.round(context.asHost.systemNow);
  const removed = host.room.banned
    .flatMap((seat) => ownersOf(seat, keeping, table))
    .filter((key) => key !== own && membersOf(table).some((member) => member.key === key))
    .map((key) => ({ key, at }));
  if (removed.length > 0) addToCopy(session, { removed }, context);
  if (table.removed.length === 0) return;
  for (const seat of host.room.seats.filter(({ id }) => id !== host.room.hostSeat)) {
    const owners = ownersOf(seat.key, keeping, table);
    if (owners.length === 0 || !owners.every((key) => isRemoved(table, key))) continue;
    remove(host, seat, context.asHost);
    requireAck(host);
  }
}

function serveGuest(
  session: Session,
  { host }: Hosting,
  id: LinkId,
  peer: Peer,
  context: Context,
): void {
  const found = contactOn(host, id);
  const seat = found && findSeat(host, found[0]);
  readPart(session, id, peer, !!seat, context);
  if (!seat?.key || !keptAt(context.client, session.code)) return;
  challenge(session, id, context);
  if (peer.proof) session.keeping.seats.set(seat.key, peer.proof.key);
  enrol(session, peer, seat, context);
}

export function advanceAsHost(session: Session, hosting: Hosting, context: Context): void {
  const { client } = context;
  const { links, keeping, code } = session;
  for (const entry of links) {
    const table = keptAt(client, code);
    if (table) admit(session, hosting, entry, table, context);
    // The greeting may have been from a host with a further game.
    if (!session.hosting) return;
    serveGuest(session, hosting, entry[0], peerOn(keeping, entry[0]), context);
  }
  const before = keptAt(client, code);
  if (!before) return;
  const { host } = hosting;
  if (!host.room.needsAdmission) {
    host.room.needsAdmission = true;
    requireAck(host);
  }
  matchRemovals(session, hosting, before, context);
  const table = keptAt(client, code) ?? before;
  for (const [id, peer] of keeping.peers)
    if (links.has(id) && isTrusted(peer, table)) sendPart(id, peer, table, context);
}
