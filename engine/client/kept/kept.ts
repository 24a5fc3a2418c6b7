import { isRemoved } from '../../kept/table';
import type { LinkId } from '../../room/io';
import type { Message } from '../../room/messages';
import type { Context } from '../context';
import { leave } from '../session';
import type { Link, Session } from '../state';
import { advanceAsGuest, hearFarewell } from './as-guest';
import { advanceAsHost } from './as-host';
import { forgetCopy, keptAt, keysOf } from './copies';
import { hearConfirmation } from './exchange';
import { answerChallenge, challenge, hearProof } from './proofs';
import { record, recordLeaving } from './record';
import { peerOn } from './state';

/** At a kept table a greeting waits until its sender has proved who they are. */
function holdGreeting(session: Session, id: LinkId, message: Message, context: Context): boolean {
  if (!keptAt(context.client, session.code)) return false;
  const peer = peerOn(session.keeping, id);
  if (message.type === 'claim' || (message.type === 'hello' && 'token' in message)) {
    peer.held = message;
    challenge(session, id, context);
  }
  return peer.held !== null;
}

/** Sees each message before the room does. Returns whether it was only for the kept table. */
export function hearKept(
  session: Session,
  id: LinkId,
  link: Link,
  message: Message,
  context: Context,
): boolean {
  if (link.role === 'mesh') return false;
  switch (message.type) {
    case 'challenge':
      peerOn(session.keeping, id).asked ??= message.nonce;
      return true;
    case 'proof':
      hearProof(session, id, link, message, context);
      return true;
    case 'part': {
      const peer = peerOn(session.keeping, id);
      if (message.number >= (peer.unread?.number ?? 0)) peer.unread = message;
      return true;
    }
    case 'partHeard':
      hearConfirmation(peerOn(session.keeping, id), message.number);
      return true;
    default:
      if (message.type === 'bye' && message.forGood)
        recordLeaving(session, peerOn(session.keeping, id), context);
      if (link.role === 'host') return hearFarewell(session, message, context);
      return link.role === 'stranger' && holdGreeting(session, id, message, context);
  }
}

/** Does what the step's event has made due, which may end the session. Returns when it next needs to. */
export function advanceKept(session: Session, context: Context): number {
  const { client } = context;
  const { keeping, links, code, hosting } = session;
  if (keeping.peers.size === 0 && !keptAt(client, code)) return Infinity;
  for (const id of keeping.peers.keys()) {
    const link = links.get(id);
    if (link) answerChallenge(session, id, link, context);
    else keeping.peers.delete(id);
  }
  record(session, context);
  if (hosting) advanceAsHost(session, hosting, context);
  const wakeAt = hosting ? Infinity : advanceAsGuest(session, context);

  const table = client.session === session && keptAt(client, code);
  if (table && isRemoved(table, keysOf(session, client).key)) {
    forgetCopy(code, 'removed', context);
    leave(session, context);
    client.problem = 'removed';
  }
  return wakeAt;
}
