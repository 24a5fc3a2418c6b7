import type { Player } from '../../../engine/games/mind/debrief/debrief';
import type { SeatId } from '../../../engine/room/view';
import { seatColour, seatShape } from '../../ui/SeatMark';
import { seatOf } from '../../ui/words';

/** A chart is plain data, which `Drawn` turns into SVG. */
export type Drawing = (Shape | Label)[];

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Colours, here and below, are CSS values. */
export interface Shape {
  d: string;
  /** Shrinks a path drawn in a 24 px box to `size`, around this centre. */
  icon?: Point & { size: number };
  fill?: string;
  stroke?: string;
  weight?: number;
  dash?: number[];
  opacity?: number;
}

/** `y` is the middle of the line of text. */
export interface Label extends Point {
  text: string;
  align: 'start' | 'middle' | 'end';
  fill: string;
  size: number;
  bold?: boolean;
}

export const INK = {
  paper: 'var(--surface)',
  text: 'var(--ink)',
  muted: 'var(--muted)',
  grid: 'var(--line)',
  trail: 'var(--edge)',
  danger: 'var(--danger)',
  star: 'var(--star)',
  starEdge: 'var(--star-shade)',
};

type Matrix = [number, number, number, number, number, number];

export function placement({ icon }: Shape): Matrix {
  if (!icon) return [1, 0, 0, 1, 0, 0];
  const { x, y, size } = icon;
  return [size / 24, 0, 0, size / 24, x - size / 2, y - size / 2];
}

export const through = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export const line = (from: Point, to: Point, stroke = INK.grid): Shape => ({
  d: through([from, to]),
  stroke,
});

export const tick = (text: string | number, at: Point, align: Label['align']): Label => ({
  ...at,
  text: `${text}`,
  align,
  fill: INK.muted,
  size: 10,
});

/** For a player who has left: their own shape may have gone to somebody else. */
const PENTAGON = 'M12 3l9 6.7-3.4 10.8H6.4L3 9.7z';

export function seatLook(seats: readonly Player[], id: SeatId): { d: string; colour: string } {
  const seat = seatOf(seats, id);
  if (!seat) return { d: PENTAGON, colour: INK.muted };
  return { d: seatShape(seat.colour), colour: seatColour(seat.colour) };
}

/** A player's shape, on a rim of paper that keeps overlapping marks apart. */
export function seatMark(
  { d, colour }: ReturnType<typeof seatLook>,
  icon: Point & { size: number },
  hollow = false,
): Drawing {
  return [
    { d, icon, stroke: INK.paper, weight: 6 },
    { d, icon, fill: hollow ? INK.paper : colour, stroke: colour, weight: hollow ? 3 : 2 },
  ];
}
