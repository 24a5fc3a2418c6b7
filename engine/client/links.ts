import { hearReply } from '../connection/routes';
import type { Notice } from '../connection/state';
import { hearSeat, loseSeat } from '../room/host/host';
import { isNewestReply } from '../room/host/reports';
import { GREETING_MS, MAX_STRANGERS } from '../room/limits';
import { relink } from '../room/replica';
import { seeksHost } from './arrival';
import type { Context } from './context';
import { decode, newDecoder } from './decoder';
import { hearHostId, hearStranger, showRoute } from './host-id';
import { greetHost, hearFromHost } from './host-link';
import { hearKept } from './kept/kept';
import { hearMesh } from './mesh';
import { hearNewcomer } from './newcomers';
import { isUnused, joinInstead } from './open-or-join';
import type { Link, Session } from './state';
import { hearRival, sendClaim } from './succession';

/** Sorts what the connection reports by the kind of link that it came on. */
export function hearConnection(session: Session, notice: Notice, context: Context): void {
  const { hosting, links } = session;
  switch (notice.type) {
    case 'status':
      session.isFaultDismissed = false;
      return;
    case 'hostId':
      if (hosting) hearHostId(session, hosting, notice.held, context);
      return;
    case 'opened':
      open(session, notice, context);
      return;
    case 'route': {
      const link = links.get(notice.link);
      if (link) link.relayed = notice.relayed;
      if (hosting) showRoute(hosting, notice.link, notice.relayed);
      return;
    }
    case 'text':
      hear(session, notice, context);
      return;
    case 'closed':
      if (!links.delete(notice.link)) return;
      if (hosting) loseSeat(hosting.host, notice.link, context.asHost);
      else if (notice.link === session.replica.link) relink(session.replica, null, context.now);
  }
}

function open(
  session: Session,
  { link, peer, kind }: Extract<Notice, { type: 'opened' }>,
  context: Context,
): void {
  const { hosting, links } = session;
  const role = (
    { toHost: hosting ? 'rival' : 'host', fromGuest: 'stranger', mesh: 'mesh' } as const
  )[kind];
  const decoder = newDecoder(
    kind === 'toHost' ? 'host' : 'guest',
    context.now,
    context.client.codec,
  );
  links.set(link, { role, peer, openedAt: context.now, relayed: false, decoder });
  if (kind !== 'toHost') {
    const strangers = [...links].filter(([, other]) => other.role === 'stranger');
    for (const [oldest] of strangers.slice(0, -MAX_STRANGERS)) context.asHost.close(oldest);
  } else if (hosting?.hostId === 'taken' && isUnused(hosting.host))
    joinInstead(session, hosting.host, context);
  else if (hosting?.hostId === 'taken') sendClaim(session, hosting, link, context);
  else if (!hosting && seeksHost(session, context.now)) greetHost(session, link, context);
  else context.asSeat.close(link);
}

function hear(
  session: Session,
  { link: id, route, text }: Extract<Notice, { type: 'text' }>,
  context: Context,
): void {
  const { hosting } = session;
  const link = session.links.get(id);
  if (!link) return;
  const message = decode(link.decoder, text, context.now);
  context.traffic.push({ type: 'message', link: id, message });
  if (message?.type !== 'report' || (hosting && isNewestReply(hosting.host, id, message)))
    hearReply(context.network, id, route);
  if (message && hearKept(session, id, link, message, context)) return;
  if (hosting && link.role === 'stranger') {
    hearStranger(session, hosting, id, link, message, context);
    return;
  }
  // A seated player's bad message is dropped and no more: cutting them off would stop the table.
  if (!message) return;
  if (hosting && link.role === 'guest') hearSeat(hosting.host, id, message, context.asHost);
  else if (hosting && link.role === 'newcomer') hearNewcomer(hosting, id, message, context);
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
