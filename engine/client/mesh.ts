import type { SeatId } from '../games/mind/rules/moves';
import type { Play } from '../room/commands';
import { displayed, hintFor } from '../room/guest/display';
import { hearHint } from '../room/guest/guest';
import type { Hint } from '../room/messages';
import type { Context, Link, Session } from './state';

// Guests link to each other so that a played card saves the hop through the host. Nothing depends on
// these links: they carry only hints, and one that fails is left until its guest reconnects.

const seatAt = ({ guest }: Session, peer: string): SeatId | undefined =>
  guest.roster?.peers.find((fellow) => fellow.peer === peer)?.seat;

/** Of each pair, the lower seat dials. */
export function linkMesh(session: Session, context: Context): void {
  const { guest, links, mesh } = session;
  const { roster, view } = guest;
  if (!roster || !view || guest.lostAt !== null || view.table.tracker) return;
  const mine = roster.peers.find(({ seat }) => seat === view.me);
  for (const { seat, peer, link } of roster.peers) {
    if (!mine || seat <= view.me || !session.brokerState?.reachable) continue;
    // The host numbers its links in order, so this rises when either of the pair reconnects.
    const newest = Math.max(link, mine.link);
    if (mesh.get(peer) === newest) continue;
    mesh.set(peer, newest);
    context.effects.push({ type: 'dial', peer });
  }
  for (const peer of mesh.keys()) if (seatAt(session, peer) === undefined) mesh.delete(peer);
  for (const [id, link] of links) {
    const isKnown = seatAt(session, link.peer) !== undefined;
    if (link.role === 'mesh' && !isKnown) context.asSeat.close(id);
    if (link.role !== 'stranger' || !isKnown) continue;
    for (const [older, { role, peer }] of links) {
      if (role === 'mesh' && peer === link.peer) context.asSeat.close(older);
    }
    link.role = 'mesh';
  }
}

export function hintMesh(session: Session, { run, card }: Play, { now, asSeat }: Context): void {
  const seen = displayed(session.guest, now);
  if (seen?.table.run !== run) return;
  const hint = hintFor(seen.table, seen.me, card, seen.hand.length);
  for (const [link, { role }] of session.links) if (role === 'mesh') asSeat.send(link, hint, true);
}

export function hearMesh(session: Session, link: Link, hint: Hint, now: number): void {
  const seat = seatAt(session, link.peer);
  if (seat !== undefined) hearHint(session.guest, { ...hint, seat }, now);
}
