import { hearGuest, loseGuest } from '../room/host/host';
import { doorOf } from '../room/identity';
import { GREETING_MS, MAX_STRANGERS } from '../room/limits';
import type { Message } from '../room/messages';
import type { LinkId } from '../room/step';
import { claimDoor, hearDoor, hearRival, hearStranger, showRoute } from './door';
import type { NetworkEvent } from './events';
import { hearFellow } from './fellows';
import { goHome } from './session';
import type { Link, Session, Turn } from './state';
import { greetHost, hearUplink, loseUplink, noteAnswer, noteNewSocket } from './uplink';

/** Sorts what the network reports by the kind of link that it came on. */
export function hearNetwork(session: Session, event: NetworkEvent, turn: Turn): void {
  const { hosting, links } = session;
  const { now } = turn;
  switch (event.type) {
    case 'broker':
      if (event.reachable && !hosting) noteNewSocket(session, now);
      if (session.brokerState?.reachable === event.reachable) return;
      session.brokerState = { reachable: event.reachable, since: now };
      session.brokerWarningDismissed = false;
      session.dialAt = now;
      turn.device.changed = true;
      return;
    case 'door':
      if (hosting) hearDoor(session, hosting, event.held, turn);
      return;
    case 'answered':
      if (event.peer === doorOf(session.code)) noteAnswer(session, now);
      return;
    case 'unknownPeer':
      // After an answer it is the expiry of a dial from before the host was back.
      if (session.joinDeadline !== null && session.answeredAt === -Infinity)
        goHome(session, 'noTable', turn);
      return;
    case 'opened':
      open(session, event, turn);
      return;
    case 'route': {
      const link = links.get(event.link);
      if (link) link.relayed = event.relayed;
      if (hosting) showRoute(hosting, event.link, event.relayed);
      return;
    }
    case 'message':
      hear(session, event.link, event.message, turn);
      return;
    case 'closed':
      // A claim's answer can be lost with its link, and the table then waits for the next claim.
      if (links.get(event.link)?.role === 'rival') session.dialAt = now;
      if (!links.delete(event.link)) return;
      if (hosting) loseGuest(hosting.host, event.link, turn.asHost);
      else if (event.link === session.guest.link) loseUplink(session, turn);
  }
}

function open(
  session: Session,
  { link, peer }: Extract<NetworkEvent, { type: 'opened' }>,
  turn: Turn,
): void {
  const { hosting, links, guest } = session;
  const isDoor = peer === doorOf(session.code);
  const role = !isDoor ? 'stranger' : hosting ? 'rival' : 'uplink';
  links.set(link, { role, peer, openedAt: turn.now, relayed: false });
  if (!isDoor) {
    const strangers = [...links].filter(([, other]) => other.role === 'stranger');
    for (const [oldest] of strangers.slice(0, -MAX_STRANGERS)) turn.asHost.close(oldest);
    return;
  }
  turn.effects.push({ type: 'hangUp', peer });
  noteAnswer(session, turn.now);
  // Whoever opened isn't blocked. If they then turn this seat away, it may take over.
  if (session.joinDeadline === null) session.answeredAt = -Infinity;
  if (hosting?.door === 'taken') claimDoor(session, hosting, link, turn);
  else if (!hosting && guest.lostAt !== null) greetHost(session, link, turn);
  else turn.asSeat.close(link);
}

function hear(session: Session, id: LinkId, message: Message | null, turn: Turn): void {
  const { hosting } = session;
  const link = session.links.get(id);
  if (hosting && link?.role === 'stranger') {
    hearStranger(session, hosting, id, link, message, turn);
    return;
  }
  // A seated player's bad message is dropped and no more: cutting them off would stop the table.
  if (!link || !message) return;
  if (hosting && link.role === 'guest') hearGuest(hosting.host, id, message, turn.asHost);
  else if (hosting && link.role === 'rival') hearRival(session, hosting, message, turn);
  else if (link.role === 'uplink') hearUplink(session, message, turn);
  else if (message.type === 'hint') hearFellow(session, link, message, turn.now);
}

const isPassing = ({ role }: Link): boolean => role === 'stranger' || role === 'rival';

/** Closes links that never said who they are. Returns when the next one's time is up. */
export function closeUngreeted(session: Session, turn: Turn): number {
  let wakeAt = Infinity;
  for (const [id, link] of session.links) {
    if (!isPassing(link)) continue;
    if (turn.now >= link.openedAt + GREETING_MS) turn.asHost.close(id);
    else wakeAt = Math.min(wakeAt, link.openedAt + GREETING_MS);
  }
  return wakeAt;
}
