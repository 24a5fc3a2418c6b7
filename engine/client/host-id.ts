import { newCode } from '../connection/code';
import { contactOn } from '../room/host/host';
import { mustYield, startGathering, takeOver } from '../room/host/origins';
import { greet, refuse } from '../room/host/roster';
import { seatKey, seatToken } from '../room/identity';
import { type Message, PROTOCOL_VERSION } from '../room/messages';
import type { LinkId } from '../room/step';
import { changeRole } from './session';
import type { Context, Hosting, Link, Session } from './state';

// The door is the code's id at the broker, which only one client can hold. A host that finds it taken
// dials the holder, and the two settle which of them goes on.

export function succeedHost(session: Session, context: Context): void {
  const { view, roster } = session.guest;
  if (!session.canTakeOver || !view || !roster?.seats.some(({ id }) => id === view.me)) return;
  session.canTakeOver = false;
  changeRole(
    session,
    takeOver(view.me, view.table, roster, context.random),
    roster.doorToken,
    context,
  );
}

/** A new table whose code happens to be in use picks another. */
function changeCode(session: Session, { host }: Hosting, context: Context): void {
  session.code = newCode(context.random);
  const key = seatKey(seatToken(context.client.secret, session.code));
  for (const seat of host.table.seats) if (seat.id === host.table.hostSeat) seat.key = key;
  host.changed = true;
}

export function hearHostId(
  session: Session,
  hosting: Hosting,
  held: boolean,
  context: Context,
): void {
  const { host } = hosting;
  const { epoch, seats, hostSeat } = host.table;
  if (!held && epoch === 0 && seats.every(({ id, bot }) => bot || id === hostSeat)) {
    changeCode(session, hosting, context);
    return;
  }
  // A dial made as a guest may have been answered since, and would hold back the claim.
  if (!held && hosting.door !== 'taken') session.dialAt = context.now;
  hosting.door = held ? 'held' : 'taken';
  if (!held) return;
  host.unsaved ||= hosting.evict !== null;
  hosting.evict = null;
  startGathering(host, context.now);
}

export function claimHostId(
  session: Session,
  { host }: Hosting,
  link: LinkId,
  context: Context,
): void {
  const token = seatToken(context.client.secret, session.code);
  const { epoch, runId } = host.table;
  context.asHost.send(link, { type: 'claim', token, epoch, run: runId }, true);
}

export function hearRival(
  session: Session,
  { host }: Hosting,
  message: Message,
  context: Context,
): void {
  if (message.type === 'outranked' && message.epoch >= host.table.epoch)
    changeRole(session, null, null, context);
}

export function showRoute({ host }: Hosting, link: LinkId, relayed: boolean): void {
  const contact = contactOn(host, link)?.[1];
  if (!contact || contact.relayed === relayed) return;
  contact.relayed = relayed;
  host.changed = true;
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
    link.role = 'guest';
    greet(host, id, link.peer, message, asHost);
    showRoute(hosting, id, link.relayed);
  } else if (message?.type === 'hello') {
    refuse(id, message.version < PROTOCOL_VERSION ? 'updateYours' : 'updateHosts', asHost);
  } else if (message?.type === 'claim' && mustYield(host, message)) {
    changeRole(session, null, null, context);
  } else {
    if (message?.type === 'claim')
      asHost.send(id, { type: 'outranked', epoch: host.table.epoch }, true);
    asHost.close(id);
  }
}
