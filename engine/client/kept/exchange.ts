import { vouchFor } from '../../kept/membership';
import { merge, nextPart } from '../../kept/merge';
import { findMember, type KeptTable, type Member, timeAfter } from '../../kept/table';
import type { LinkId } from '../../room/io';
import type { Context } from '../context';
import type { Session } from '../state';
import { addToCopy, canKeepMore, keptAt, keysOf } from './copies';
import { isTrusted, wasRemoved } from './proofs';
import type { Peer } from './state';

// Copies travel in messages of their own, and only what the other end lacks, so no view carries any.

/** Makes a member of someone who has been let in, if they want to be one. */
export function enrol(
  session: Session,
  peer: Peer,
  { name, colour }: Pick<Member, 'name' | 'colour'>,
  context: Context,
): void {
  const { client, asSeat } = context;
  const table = keptAt(client, session.code);
  const { proof } = peer;
  if (!table || !proof || peer.isMember || proof.copy === 'declined') return;
  const { key } = proof;
  peer.isMember = true;
  if (findMember(table, key) || wasRemoved(peer, table)) return;
  const earlier = table.members.find((member) => member.key === key);
  const at = timeAfter(earlier, asSeat.systemNow);
  const voucher = vouchFor(keysOf(session, client), session.code, key);
  const member = { key, at, name, colour, seat: null, voucher, hasLeft: false };
  addToCopy(session, { members: [member] }, context);
}

/** With no copy yet, one is taken from whoever shares the table, once it lists this browser. */
export function readPart(
  session: Session,
  id: LinkId,
  peer: Peer,
  isAtTable: boolean,
  context: Context,
): void {
  const { client, asSeat } = context;
  const table = keptAt(client, session.code);
  if (!peer.unread || !(table ? isTrusted(peer, table) : isAtTable && canKeepMore(client))) return;
  const { number, part } = peer.unread;
  peer.unread = null;
  peer.known = merge(peer.known, part);
  if (table || findMember(peer.known, keysOf(session, client).key)) {
    peer.isLetIn ||= !table;
    addToCopy(session, peer.known, context);
  }
  asSeat.send(id, { type: 'partHeard', number });
}

export function sendPart(id: LinkId, peer: Peer, table: KeptTable, { asSeat }: Context): void {
  if (peer.unconfirmed || peer.syncedTo === table) return;
  const part = nextPart(table, peer.known);
  if (part) {
    peer.unconfirmed = { type: 'part', number: ++peer.parts, part };
    asSeat.send(id, peer.unconfirmed);
  } else {
    peer.syncedTo = table;
  }
}

export function hearConfirmation(peer: Peer, number: number): void {
  if (peer.unconfirmed?.number !== number) return;
  peer.known = merge(peer.known, peer.unconfirmed.part);
  peer.unconfirmed = null;
}
