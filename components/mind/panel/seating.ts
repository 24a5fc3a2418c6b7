import type { MindSeat, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { playersOf } from '../../room/seats';

/** A place on the table's rim, from -1 to 1 across it and from its far side to its near one. */
export interface Place {
  seat: MindSeat;
  x: number;
  y: number;
}

/** Under 1, it pushes a circle's points out toward the corners, which leaves the piles room. */
const SQUARENESS = 0.6;

const onRim = (onCircle: number): number =>
  Math.round(100 * Math.sign(onCircle) * Math.abs(onCircle) ** SQUARENESS) / 100;

/** Clockwise, with this player at the near side. */
export function placesAt(table: MindTable, me: SeatId | null): Place[] {
  const players = playersOf(table);
  const mine = players.findIndex(({ id }) => id === me);
  // A watcher looks on from between two players.
  const nearest = mine < 0 ? -0.5 : mine;
  return players.map((seat, index) => {
    const angle = (2 * Math.PI * (index - nearest)) / players.length;
    return { seat, x: onRim(-Math.sin(angle)), y: onRim(Math.cos(angle)) };
  });
}
