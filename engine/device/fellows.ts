import type { Play } from '../room/acts';
import { displayed, hintFor } from '../room/guest/display';
import { hearHint } from '../room/guest/guest';
import type { Hint } from '../room/messages';
import type { SeatId } from '../rules/moves';
import type { Link, Session, Turn } from './state';

// Guests link to each other so that a played card saves the hop through the host. Nothing depends on
// these links: they carry only hints, and one that fails is left until its guest reconnects.

const seatAt = ({ guest }: Session, peer: string): SeatId | undefined =>
  guest.deed?.peers.find((fellow) => fellow.peer === peer)?.seat;

/** Of each pair, the lower seat dials. */
export function linkFellows(session: Session, turn: Turn): void {
  const { guest, links, fellows } = session;
  const { deed, view } = guest;
  if (!deed || !view || guest.lostAt !== null || view.table.tracker) return;
  const mine = deed.peers.find(({ seat }) => seat === view.me);
  for (const { seat, peer, link } of deed.peers) {
    if (!mine || seat <= view.me || !session.brokerState?.reachable) continue;
    // The host numbers its links in order, so this rises when either of the pair reconnects.
    const newest = Math.max(link, mine.link);
    if (fellows.get(peer) === newest) continue;
    fellows.set(peer, newest);
    turn.effects.push({ type: 'dial', peer });
  }
  for (const peer of fellows.keys()) if (seatAt(session, peer) === undefined) fellows.delete(peer);
  for (const [id, link] of links) {
    const isKnown = seatAt(session, link.peer) !== undefined;
    if (link.role === 'fellow' && !isKnown) turn.asSeat.close(id);
    if (link.role !== 'stranger' || !isKnown) continue;
    for (const [older, { role, peer }] of links) {
      if (role === 'fellow' && peer === link.peer) turn.asSeat.close(older);
    }
    link.role = 'fellow';
  }
}

export function hintFellows(session: Session, { run, card }: Play, { now, asSeat }: Turn): void {
  const seen = displayed(session.guest, now);
  if (seen?.table.run !== run) return;
  const hint = hintFor(seen.table, seen.me, card, seen.hand.length);
  for (const [link, { role }] of session.links)
    if (role === 'fellow') asSeat.send(link, hint, true);
}

export function hearFellow(session: Session, link: Link, hint: Hint, now: number): void {
  const seat = seatAt(session, link.peer);
  if (seat !== undefined) hearHint(session.guest, { ...hint, seat }, now);
}
