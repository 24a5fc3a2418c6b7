import { hearSeat, loseSeat } from '../room/host/host';
import { hostIdOf } from '../room/identity';
import type { LinkId } from '../room/io';
import { GREETING_MS, MAX_STRANGERS } from '../room/limits';
import type { Message } from '../room/messages';
import type { Context } from './context';
import type { NetworkEvent } from './events';
import { hearHostId, hearStranger, showRoute } from './host-id';
import { greetHost, hearFromHost, loseHostLink, noteAnswer, noteNewSocket } from './host-link';
import { hearMesh } from './mesh';
import { goHome } from './session';
import type { Link, Session } from './state';
import { hearRival, sendClaim } from './succession';

/** Sorts what the network reports by the kind of link that it came on. */
export function hearNetwork(session: Session, event: NetworkEvent, context: Context): void {
  const { hosting, links } = session;
  const { now } = context;
  switch (event.type) {
    case 'broker':
      if (event.reachable && !hosting) noteNewSocket(session, now);
      if (session.brokerState?.reachable === event.reachable) return;
      session.brokerState = { reachable: event.reachable, since: now };
      session.brokerWarningDismissed = false;
      session.dialAt = now;
      return;
    case 'door':
      if (hosting) hearHostId(session, hosting, event.held, context);
      return;
    case 'answered':
      if (event.peer === hostIdOf(session.code)) noteAnswer(session, now);
      return;
    case 'unknownPeer':
      // After an answer it is the expiry of a dial from before the host was back.
      if (session.joinDeadline !== null && session.answeredAt === -Infinity)
        goHome(session, 'noTable', context);
      return;
    case 'opened':
      open(session, event, context);
      return;
    case 'route': {
      const link = links.get(event.link);
      if (link) link.relayed = event.relayed;
      if (hosting) showRoute(hosting, event.link, event.relayed);
      return;
    }
    case 'message':
      hear(session, event.link, event.message, context);
      return;
    case 'closed':
      // A claim's answer can be lost with its link, and the table then waits for the next claim.
      if (links.get(event.link)?.role === 'rival') session.dialAt = now;
      if (!links.delete(event.link)) return;
      if (hosting) loseSeat(hosting.host, event.link, context.asHost);
      else if (event.link === session.replica.link) loseHostLink(session, context);
  }
}

function open(
  session: Session,
  { link, peer }: Extract<NetworkEvent, { type: 'opened' }>,
  context: Context,
): void {
  const { hosting, links, replica } = session;
  const isHostId = peer === hostIdOf(session.code);
  const role = !isHostId ? 'stranger' : hosting ? 'rival' : 'host';
  links.set(link, { role, peer, openedAt: context.now, relayed: false });
  if (!isHostId) {
    const strangers = [...links].filter(([, other]) => other.role === 'stranger');
    for (const [oldest] of strangers.slice(0, -MAX_STRANGERS)) context.asHost.close(oldest);
    return;
  }
  context.effects.push({ type: 'hangUp', peer });
  noteAnswer(session, context.now);
  // Whoever opened isn't blocked. If they then context this seat away, it may take over.
  if (session.joinDeadline === null) session.answeredAt = -Infinity;
  if (hosting?.hostId === 'taken') sendClaim(session, hosting, link, context);
  else if (!hosting && replica.lostAt !== null) greetHost(session, link, context);
  else context.asSeat.close(link);
}

function hear(session: Session, id: LinkId, message: Message | null, context: Context): void {
  const { hosting } = session;
  const link = session.links.get(id);
  if (hosting && link?.role === 'stranger') {
    hearStranger(session, hosting, id, link, message, context);
    return;
  }
  // A seated player's bad message is dropped and no more: cutting them off would stop the table.
  if (!link || !message) return;
  if (hosting && link.role === 'guest') hearSeat(hosting.host, id, message, context.asHost);
  else if (hosting && link.role === 'rival') hearRival(session, hosting, message, context);
  else if (link.role === 'host') hearFromHost(session, message, context);
  else if (message.type === 'hint') hearMesh(session, link, message, context.now);
}

const isPassing = ({ role }: Link): boolean => role === 'stranger' || role === 'rival';

/** Closes links that never said who they are. Returns when the next one's time is up. */
export function closeUngreeted(session: Session, context: Context): number {
  let wakeAt = Infinity;
  for (const [id, link] of session.links) {
    if (!isPassing(link)) continue;
    if (context.now >= link.openedAt + GREETING_MS) context.asHost.close(id);
    else wakeAt = Math.min(wakeAt, link.openedAt + GREETING_MS);
  }
  return wakeAt;
}
