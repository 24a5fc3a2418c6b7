import { EMPTY_TABLE, type KeptTable } from '../../kept/table';
import type { LinkId } from '../../room/io';
import type { Message } from '../../room/messages';
import type { Context } from '../context';
import { goHome } from '../session';
import type { Client, Session } from '../state';
import { forgetCopy, keptAt, keysOf } from './copies';
import { enrol, readPart, sendPart } from './exchange';
import { reopenKept } from './open';
import { challenge, isTrusted, wasRemoved } from './proofs';
import { type Peer, peerOn } from './state';

/** How long a removed member who has opened the table is given to close it. */
const STEP_DOWN_MS = 4000;

export const hostPeerOf = ({ keeping, replica, hosting }: Session): Peer | null =>
  hosting || replica.link === null ? null : peerOn(keeping, replica.link);

/** Whether this member sits with a host who isn't one, and with whom nothing is shared. */
export function isHostOutsider(session: Session, client: Client): boolean {
  if (!keptAt(client, session.code) || session.replica.lostAt !== null) return false;
  const peer = hostPeerOf(session);
  return !!peer && !peer.isMember && !peer.isLetIn;
}

/** Someone who was removed while away doesn't know it. They are told that, and nothing else. */
function tellRemoved(
  session: Session,
  id: LinkId,
  peer: Peer,
  table: KeptTable,
  context: Context,
): void {
  if (session.keeping.removedHostAt !== null) return;
  session.keeping.removedHostAt = context.now;
  const removed = table.removed.filter(({ key }) => key === peer.proof?.key);
  peer.unconfirmed = { type: 'part', number: ++peer.parts, part: { ...EMPTY_TABLE, removed } };
  context.asSeat.send(id, peer.unconfirmed);
}

function leaveRemovedHost(session: Session, since: number, context: Context): number {
  const hasHeard = !hostPeerOf(session)?.unconfirmed;
  if (!hasHeard && context.now < since + STEP_DOWN_MS) return since + STEP_DOWN_MS;
  if (hasHeard && !session.keeping.isSecondTry) reopenKept(session, { isSecondTry: true }, context);
  else goHome(session, 'heldByRemoved', context);
  return Infinity;
}

/** Returns when it next needs to. */
export function advanceAsGuest(session: Session, context: Context): number {
  const { client } = context;
  const { replica, keeping, code } = session;
  const [id, peer] = [replica.link, hostPeerOf(session)];
  if (id !== null && peer) {
    readPart(session, id, peer, true, context);
    const table = keptAt(client, code);
    if (table) challenge(session, id, context);
    if (table && wasRemoved(peer, table)) tellRemoved(session, id, peer, table, context);
    const host = replica.view?.table.seats.find(({ id }) => id === replica.view?.table.hostSeat);
    if (host && peer.isLetIn) enrol(session, peer, host, context);
    const latest = keptAt(client, code);
    if (latest && isTrusted(peer, latest)) sendPart(id, peer, latest, context);
  }
  const since = keeping.removedHostAt;
  return since === null ? Infinity : leaveRemovedHost(session, since, context);
}

/** What the host's last word means to a member. Returns whether that is all that it means. */
export function hearFarewell(session: Session, message: Message, context: Context): boolean {
  const { client } = context;
  if (message.type !== 'bye' && message.type !== 'refused') return false;
  const [table, peer] = [keptAt(client, session.code), hostPeerOf(session)];
  if (!table || !peer) return false;
  if (wasRemoved(peer, table)) {
    peer.unconfirmed = null;
    return true;
  }
  if (!isTrusted(peer, table)) return false;
  if (message.type === 'refused') {
    const isOwnTab = peer.proof?.key === keysOf(session, client).key;
    if (message.reason === 'removed' && !isOwnTab) forgetCopy(session.code, 'removed', context);
    return false;
  }
  // The table is not the host's to close, so the members who are left open it again.
  if (session.replica.view?.table.phase !== 'lobby') return false;
  reopenKept(session, { isSecondTry: false }, context);
  return true;
}
