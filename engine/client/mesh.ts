import type { Goal } from '../connection/state';
import { gameAt } from '../games';
import type { Command } from '../room/commands';
import type { Hint } from '../room/messages';
import { hearHint, type Replica } from '../room/replica';
import type { SeatId } from '../room/view';
import type { Context } from './context';
import { seenBy } from './seen';
import type { Link, Session } from './state';

// Guests link to each other so that a played card saves the hop through the host. The room sends
// only hints that way, and a link that fails is left until one of its guests reconnects.

const seatAt = ({ replica }: Session, peer: string): SeatId | undefined =>
  replica.roster?.peers.find((other) => other.peer === peer)?.seat;

/** Of each pair, the lower seat dials. */
export function meshPeers({ roster, view }: Replica): Goal['peers'] {
  if (!roster || !view) return [];
  const mine = gameAt(view.table).prediction && roster.peers.find(({ seat }) => seat === view.me);
  const others = roster.peers.filter(({ seat }) => seat !== view.me);
  // The host numbers its links in order, so `dial` rises when either of the pair reconnects.
  return others.map(({ seat, peer, link }) => ({
    peer,
    dial: mine && seat > view.me ? Math.max(link, mine.link) : null,
  }));
}

export function hintMesh(session: Session, command: Command, { now, asSeat }: Context): void {
  const seen = seenBy(session.replica, now);
  const play = seen && gameAt(seen.table).prediction?.hint(seen, command);
  if (!seen || !play) return;
  const hint: Hint = { type: 'hint', seat: seen.me, play };
  for (const [link, { role, peer }] of session.links)
    if (role === 'mesh' && seatAt(session, peer) !== undefined) asSeat.send(link, hint, true);
}

export function hearMesh(session: Session, link: Link, hint: Hint, now: number): void {
  const seat = seatAt(session, link.peer);
  if (seat !== undefined) hearHint(session.replica, { ...hint, seat }, now);
}
