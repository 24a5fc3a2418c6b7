import { CROWD, MAX_PLAYERS } from '../../../engine/games/mind/rules/modes';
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

/** From -1 to 1. */
const evenly = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => (2 * index) / (count - 1) - 1);

/** Places on a rectangle with up to `mostASide` between its corners, clockwise from the nearest. */
function onRectangle(players: number, mostASide: number): [x: number, y: number][] {
  const aSide = Math.max(1, Math.floor((mostASide * players) / (MAX_PLAYERS - 1)));
  // An odd number sit along the near side, so that one is in its middle.
  const near = 2 * Math.floor((players - 2 * aSide + 3) / 4) - 1;
  const side = evenly(aSide + 2).slice(1, -1);
  const rim = [
    ...evenly(near).map((x): [number, number] => [-x, 1]),
    ...side.map((y): [number, number] => [-1, -y]),
    ...evenly(players - 2 * aSide - near).map((x): [number, number] => [x, -1]),
    ...side.map((y): [number, number] => [1, y]),
  ];
  return [...rim.slice((near - 1) / 2), ...rim.slice(0, (near - 1) / 2)];
}

/** Clockwise, with this player at the near side. */
export function placesAt(table: MindTable, me: SeatId | null): Place[] {
  const players = playersOf(table);
  const mine = players.findIndex(({ id }) => id === me);
  return players.map((seat, index) => {
    if (players.length >= CROWD) {
      const place = (index - Math.max(0, mine) + players.length) % players.length;
      const [x, y] = onRectangle(players.length, 3)[place] ?? [0, 0];
      const [wideX, wideY] = onRectangle(players.length, 1)[place] ?? [0, 0];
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
