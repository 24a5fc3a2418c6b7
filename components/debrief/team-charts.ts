import type { Convergence, Runner } from '../../engine/games/mind/debrief/team';
import type { MindSeat } from '../../engine/games/mind/view';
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

/** The least lean that fills a chart, so that a team in step looks it. */
const LEAST_SCALE = 0.3;

/** One player's lane: the fast lie left of the table's pace, and the slow right. */
export function paceLane(
  runner: Runner,
  all: readonly Runner[],
  seats: readonly MindSeat[],
  { width, height }: Size,
): Drawing {
  const scale = Math.max(LEAST_SCALE, ...all.map(({ lean }) => Math.abs(lean)));
  const y = height / 2;
  const middle = { x: width / 2, y };
  const end = { x: middle.x + ((width / 2 - 8) * runner.lean) / scale, y };
  const look = seatLook(seats, runner.seat);
  return [
    { ...line({ x: 2, y }, { x: width - 2, y }), weight: 2 },
    line({ ...middle, y: 0 }, { ...middle, y: height }, INK.trail),
    { ...line(middle, end, look.colour), weight: 4 },
    ...seatMark(look, { ...end, size: 14 }, runner.runs === 'unknown'),
  ];
}

/** Level by level, each player's lean inside a band as wide as the team's spread. */
export function convergenceChart(
  { steps }: Convergence,
  seats: readonly MindSeat[],
  { width, height }: Size,
): Drawing {
  const reaches = steps.flatMap((step) => [step.spread, ...step.seats.map(({ lean }) => lean)]);
  const scale = Math.max(LEAST_SCALE, ...reaches.map(Math.abs));
  const [left, right, top, bottom] = [36, width - 8, 7, height - 22];
  const at = (index: number, lean: number): Point => ({
    x: left + ((right - left) * index) / (steps.length - 1),
    y: (top + bottom) / 2 + ((bottom - top) / 2) * (lean / scale),
  });
  const edge = (side: number): Point[] =>
    steps.map(({ spread }, index) => at(index, side * spread));
  const leans = steps.flatMap((step, index) =>
    step.seats.map(({ seat, lean }) => ({ seat, ...at(index, lean) })),
  );
  const players = [...new Set(leans.map(({ seat }) => seat))];
  const band = `${through([...edge(-1), ...edge(1).reverse()])}z`;

  return [
    { d: band, fill: INK.trail, opacity: 0.22 },
    { ...line(at(0, 0), at(steps.length - 1, 0), INK.trail), dash: [2, 3] },
    tick('fast', { x: 0, y: top }, 'start'),
    tick('slow', { x: 0, y: bottom }, 'start'),
    tick('level', { x: 0, y: height - 6 }, 'start'),
    ...steps.map(({ level }, index) => tick(level, { ...at(index, 0), y: height - 6 }, 'middle')),
    ...players.map((player) => ({
      d: through(leans.filter(({ seat }) => seat === player)),
      stroke: seatLook(seats, player).colour,
      weight: 1.5,
      opacity: 0.7,
    })),
    ...leans.flatMap(({ seat, x, y }) => seatMark(seatLook(seats, seat), { x, y, size: 9 })),
  ];
}
