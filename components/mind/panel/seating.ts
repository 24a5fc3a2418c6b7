import { CROWD } from '../../../engine/games/mind/rules/modes';
import type { MindSeat, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { playersOf } from '../../room/seats';

/** A place on the table's rim, from -1 to 1 across it and from its far side to its near one. */
export interface Place {
  seat: MindSeat;
  x: number;
  y: number;
  /** In a crowd, on a table that is much wider than it is tall. */
  wideX: number;
  wideY: number;
}

/** Under 1, it pushes a circle's points out toward the corners, which leaves the piles room. */
const SQUARENESS = 0.6;

const onRim = (onCircle: number): number =>
  Math.round(100 * Math.sign(onCircle) * Math.abs(onCircle) ** SQUARENESS) / 100;

const GRID_PLACES = 16;

/** The `index`th cell round the rim of a grid, clockwise from the middle of its near side. */
function onGrid(index: number, columns: number, rows: number): [number, number] {
  const [across, down] = [(columns - 1) / 2, (rows - 1) / 2];
  const steps = Math.min(index, GRID_PLACES - index);
  const x = Math.min(steps, across, GRID_PLACES / 2 - steps) / across;
  const y = 1 - Math.min(2 * down, Math.max(0, steps - across)) / down;
  return [index > GRID_PLACES / 2 ? x : -x, y];
}

/** Clockwise, with this player at the near side. */
export function placesAt(table: MindTable, me: SeatId | null): Place[] {
  const players = playersOf(table);
  const mine = players.findIndex(({ id }) => id === me);
  return players.map((seat, index) => {
    if (players.length >= CROWD) {
      const share =
        ((index - Math.max(0, mine) + players.length) % players.length) / players.length;
      const cell = Math.round(share * GRID_PLACES);
      const [[x, y], [wideX, wideY]] = [onGrid(cell, 5, 5), onGrid(cell, 7, 3)];
      return { seat, x, y, wideX, wideY };
    }
    // A watcher looks on from between two players.
    const angle = (2 * Math.PI * (index - (mine < 0 ? -0.5 : mine))) / players.length;
    const [x, y] = [onRim(-Math.sin(angle)), onRim(Math.cos(angle))];
    return { seat, x, y, wideX: x, wideY: y };
  });
}

/** For a seat, and for a card that flies from it. */
export const placeStyle = ({
  x,
  y,
  wideX,
  wideY,
}: Omit<Place, 'seat'>): Record<string, number> => ({
  '--tall-x': x,
  '--tall-y': y,
  '--wide-x': wideX,
  '--wide-y': wideY,
});
