import { newCode } from '../connection/code';
import { greet, refuse } from '../room/host/admission';
import { contactOn, requireAck } from '../room/host/state';
import { startGathering } from '../room/host/succession';
import { newcomerOn } from '../room/host/waiting-room';
import { seatKey, seatToken } from '../room/identity';
import type { LinkId } from '../room/io';
import { type Message, PROTOCOL_VERSION } from '../room/messages';
import type { Context } from './context';
import { isUnused, joinInstead } from './open-or-join';
import type { Hosting, Link, Session } from './state';
import { hearClaim, rankToHeed, yieldIfBehind } from './succession';

/** A new table whose code happens to be in use picks another. */
function changeCode(session: Session, { host }: Hosting, context: Context): void {
  session.code = newCode(context.random);
  const key = seatKey(seatToken(context.client.secret, session.code));
  for (const seat of host.room.seats) if (seat.id === host.room.hostSeat) seat.key = key;
  requireAck(host);
}

export function hearHostId(
  session: Session,
  hosting: Hosting,
  held: boolean,
  context: Context,
): void {
  const { host } = hosting;
  const { epoch, seats, hostSeat, needsAdmission } = host.room;
  // One who has tried the holder in vain stays, to ask for the id and to dial it by turns.
  if (!held && isUnused(host) && !session.arrival?.opening?.hasTriedJoining) {
    joinInstead(session, host, context);
    return;
  }
  if (
    !held &&
    !needsAdmission &&
    epoch === 0 &&
    seats.every(({ id, bot }) => bot || id === hostSeat)
  ) {
    changeCode(session, hosting, context);
    return;
  }
  hosting.hostId = held ? 'held' : 'taken';
  if (!held) return;
  session.arrival = null;
  host.unsaved ||= hosting.evict !== null;
  hosting.evict = null;
  startGathering(host, context.now);
}

export function showRoute({ host }: Hosting, link: LinkId, relayed: boolean): void {
  const contact = contactOn(host, link)?.[1];
  if (contact) contact.relayed = relayed;
}

/** The first thing said on a link must be a greeting or a claim. */
export function hearStranger(
  session: Session,
  hosting: Hosting,
  id: LinkId,
  link: Link,
  message: Message | null,
  context: Context,
): void {
  const { host } = hosting;
  const { asHost } = context;
  if (message?.type === 'hello' && 'token' in message) {
    if (yieldIfBehind(session, hosting, id, message, context)) return;
    greet(host, id, link.peer, { ...message, rank: rankToHeed(host, message) }, asHost);
    link.role = newcomerOn(host, id) ? 'newcomer' : 'guest';
    showRoute(hosting, id, link.relayed);
  } else if (message?.type === 'hello') {
    refuse(id, message.version < PROTOCOL_VERSION ? 'updateYours' : 'updateHosts', asHost);
  } else if (message?.type === 'claim') {
    hearClaim(session, hosting, id, message, context);
  } else {
    asHost.close(id);
  }
}
