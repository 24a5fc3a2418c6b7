import type { Player } from '../../../engine/games/mind/debrief/debrief';
import type { Convergence, PlayerPace } from '../../../engine/games/mind/debrief/team';
import { t } from '../../../messages';
import {
  type Drawing,
  INK,
  line,
  type Point,
  type Size,
  seatLook,
  seatMark,
  through,
  tick,
} from './drawing';

/** The least deviation that fills a chart, so that a team in step looks it. */
const LEAST_SCALE = 0.3;

/** One player's lane: the fast lie left of the table's pace, and the slow right. */
export function paceLane(
  pace: PlayerPace,
  all: readonly PlayerPace[],
  seats: readonly Player[],
  { width, height }: Size,
): Drawing {
  const scale = Math.max(LEAST_SCALE, ...all.map(({ deviation }) => Math.abs(deviation)));
  const y = height / 2;
  const middle = { x: width / 2, y };
  const end = { x: middle.x + ((width / 2 - 8) * pace.deviation) / scale, y };
  const look = seatLook(seats, pace.seat);
  return [
    { ...line({ x: 2, y }, { x: width - 2, y }), weight: 2 },
    line({ ...middle, y: 0 }, { ...middle, y: height }, INK.trail),
    { ...line(middle, end, look.colour), weight: 4 },
    ...seatMark(look, { ...end, size: 14 }, pace.verdict === 'unknown'),
  ];
}

/** Level by level, each player's deviation inside a band as wide as the team's spread. */
export function convergenceChart(
  { spreads }: Convergence,
  seats: readonly Player[],
  { width, height }: Size,
): Drawing {
  const reaches = spreads.flatMap((level) => [
    level.spread,
    ...level.seats.map(({ deviation }) => deviation),
  ]);
  const scale = Math.max(LEAST_SCALE, ...reaches.map(Math.abs));
  const [left, right, top, bottom] = [36, width - 8, 7, height - 22];
  const at = (index: number, deviation: number): Point => ({
    x: left + ((right - left) * index) / (spreads.length - 1),
    y: (top + bottom) / 2 + ((bottom - top) / 2) * (deviation / scale),
  });
  const edge = (side: number): Point[] =>
    spreads.map(({ spread }, index) => at(index, side * spread));
  const deviations = spreads.flatMap((level, index) =>
    level.seats.map(({ seat, deviation }) => ({ seat, ...at(index, deviation) })),
  );
  const players = [...new Set(deviations.map(({ seat }) => seat))];
  const band = `${through([...edge(-1), ...edge(1).reverse()])}z`;

  return [
    { d: band, fill: INK.trail, opacity: 0.22 },
    { ...line(at(0, 0), at(spreads.length - 1, 0), INK.trail), dash: [2, 3] },
    tick(t.debrief.axisFast(), { x: 0, y: top }, 'start'),
    tick(t.debrief.axisSlow(), { x: 0, y: bottom }, 'start'),
    tick(t.debrief.axisLevel(), { x: 0, y: height - 6 }, 'start'),
    ...spreads.map(({ level }, index) => tick(level, { ...at(index, 0), y: height - 6 }, 'middle')),
    ...players.map((player) => ({
      d: through(deviations.filter(({ seat }) => seat === player)),
      stroke: seatLook(seats, player).colour,
      weight: 1.5,
      opacity: 0.7,
    })),
    ...deviations.flatMap(({ seat, x, y }) => seatMark(seatLook(seats, seat), { x, y, size: 9 })),
  ];
}
