import { gameAt } from '../games';
import type { Command } from '../room/commands';
import type { Hint } from '../room/messages';
import { hearHint } from '../room/replica';
import type { SeatId } from '../room/view';
import type { Context } from './context';
import { seenBy } from './seen';
import type { Link, Session } from './state';

// Guests link to each other so that a played card saves the hop through the host. Nothing depends on
// these links: they carry only hints, and one that fails is left until its guest reconnects.

const seatAt = ({ replica }: Session, peer: string): SeatId | undefined =>
  replica.roster?.peers.find((other) => other.peer === peer)?.seat;

/** Of each pair, the lower seat dials. */
export function linkMesh(session: Session, context: Context): void {
  const { replica, links, mesh } = session;
  const { roster, view } = replica;
  if (!roster || !view || replica.lostAt !== null || !gameAt(view.table).prediction) return;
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

export function hintMesh(session: Session, command: Command, { now, asSeat }: Context): void {
  const seen = seenBy(session.replica, now);
  const play = seen && gameAt(seen.table).prediction?.hint(seen, command);
  if (!seen || !play) return;
  const hint: Hint = { type: 'hint', seat: seen.me, play };
  for (const [link, { role }] of session.links) if (role === 'mesh') asSeat.send(link, hint, true);
}

export function hearMesh(session: Session, link: Link, hint: Hint, now: number): void {
  const seat = seatAt(session, link.peer);
  if (seat !== undefined) hearHint(session.replica, { ...hint, seat }, now);
}
