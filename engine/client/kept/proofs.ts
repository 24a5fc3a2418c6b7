import { belongs, isSigned, sign, vouchersOf } from '../../kept/membership';
import type { Proof } from '../../kept/messages';
import { isRemoved, type KeptTable } from '../../kept/table';
import { randomSecret } from '../../random';
import type { LinkId } from '../../room/io';
import type { Context } from '../context';
import type { Link, Session } from '../state';
import { canKeepMore, keptAt, keysOf } from './copies';
import { type Peer, peerOn } from './state';

// Whoever has a copy challenges the other end of each link, and tells it nothing until it has
// signed the challenge with a member's key.

/** It names the dialler's id at the broker, so a proof can't be passed on to another link. */
function statement(
  { code }: Session,
  link: Link,
  signer: 'self' | 'peer',
  nonce: string,
  { client }: Context,
): string[] {
  const isDialled = link.role === 'host' || link.role === 'rival';
  const dialler = isDialled ? (client.connection.own?.id ?? '') : link.peer;
  return [isDialled === (signer === 'self') ? 'guest' : 'host', code, dialler, nonce];
}

export function challenge({ keeping }: Session, id: LinkId, { random, asSeat }: Context): void {
  const peer = peerOn(keeping, id);
  if (peer.nonce) return;
  peer.nonce = randomSecret(random);
  asSeat.send(id, { type: 'challenge', nonce: peer.nonce }, true);
}

/** Signing is slow, so it is done once a link, and again only on becoming a member. */
export function answerChallenge(session: Session, id: LinkId, link: Link, context: Context): void {
  const { client, asSeat } = context;
  const peer = peerOn(session.keeping, id);
  const table = keptAt(client, session.code);
  if (!peer.asked || peer.answered === 'held' || (peer.answered && !table)) return;
  peer.answered = table ? 'held' : canKeepMore(client) ? 'wanted' : 'declined';
  const keys = keysOf(session, client);
  const proof: Proof = {
    type: 'proof',
    key: keys.key,
    signature: sign(keys, statement(session, link, 'self', peer.asked, context)),
    vouchers: table ? vouchersOf(table, keys.key) : [],
    copy: peer.answered,
  };
  asSeat.send(id, proof, true);
}

export function hearProof(
  session: Session,
  id: LinkId,
  link: Link,
  proof: Proof,
  context: Context,
): void {
  const peer = peerOn(session.keeping, id);
  const table = keptAt(context.client, session.code);
  const { key, signature, vouchers, copy } = proof;
  const isNews =
    !peer.proof || (peer.proof.key === key && peer.proof.copy !== 'held' && copy === 'held');
  if (!table || !peer.nonce || !isNews) return;
  if (!isSigned(key, statement(session, link, 'peer', peer.nonce, context), signature)) {
    context.asSeat.close(id);
    return;
  }
  peer.proof = proof;
  // Someone who has dropped their copy has left, whatever the others still list.
  peer.isMember ||= copy === 'held' && belongs(table, session.code, key, vouchers);
}

export const wasRemoved = ({ proof }: Peer, table: KeptTable): boolean =>
  proof !== null && isRemoved(table, proof.key);

export const isTrusted = (peer: Peer, table: KeptTable): boolean =>
  peer.isMember && !wasRemoved(peer, table);
