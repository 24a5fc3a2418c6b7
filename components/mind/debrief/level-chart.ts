import type { Player } from '../../../engine/games/mind/debrief/debrief';
import { type ShownMove, shownMoves } from '../../../engine/games/mind/debrief/races';
import { faceOf } from '../../../engine/games/mind/rules/cards';
import { isOnPile, type LevelRecord, type Move } from '../../../engine/games/mind/rules/moves';
import type { Rules } from '../../../engine/games/mind/rules/options';
import { pileSize, pilesOf } from '../../../engine/games/mind/rules/ranks';
import { t } from '../../../messages';
import { TOKEN_HALVES } from '../pieces/Tokens';
import {
  type Drawing,
  INK,
  type Label,
  line,
  type Point,
  type Shape,
  type Size,
  seatLook,
  seatMark,
  through,
  tick,
} from './drawing';

/** What a chart marks, besides the cards. */
export const EVENTS = {
  mistake: {
    name: t.debrief.keyMistake,
    happened: ({ kind }: Move): boolean => kind === 'mistake',
    look: { d: 'M5 5l14 14M19 5 5 19', stroke: INK.danger, weight: 5 },
  },
  star: {
    name: t.debrief.keyStar,
    happened: ({ kind }: Move): boolean => kind === 'starred',
    look: { d: TOKEN_HALVES.star.join(''), fill: INK.star, stroke: INK.starEdge, weight: 1.5 },
  },
  close: {
    name: t.debrief.keyCloseCall,
    happened: ({ closeMs }: Move): boolean => closeMs !== undefined,
    look: { d: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z', stroke: INK.text, weight: 1.8 },
  },
} satisfies Record<string, { name(): string; happened(move: Move): boolean; look: Shape }>;

/** The top margin is a lane for the signs of mistakes and stars. */
const MARGIN = { left: 24, right: 9, top: 19, bottom: 16 };
const SIGNS = [EVENTS.star, EVENTS.mistake];
const SIGN_SIZE = 11;
/** A chart no taller than this gives the lane back, if it is empty. */
const CRAMPED_HEIGHT = 120;

/** Round figures of seconds, as many as have room. */
function secondTicks(spanMs: number, width: number): number[] {
  const least = spanMs / 1000 / Math.max(1, width / 42);
  const interval =
    [1, 2, 5, 10, 15, 20, 30, 60].find((round) => round >= least) ?? Math.ceil(least);
  return Array.from(
    { length: Math.floor(spanMs / 1000 / interval) + 1 },
    (_, index) => index * interval,
  );
}

type Spot = ShownMove & Point;

/** Each card's number beside its mark, where there is room. Those that went wrong choose first. */
function numbers(spots: readonly Spot[], { width, height }: Size, markSize: number): Label[] {
  const taken: Point[] = [...spots];
  const reach = markSize / 2 + 8;
  const isFree = ({ x, y }: Point): boolean =>
    x > MARGIN.left + 4 &&
    x < width - 6 &&
    y > MARGIN.top - 6 &&
    y < height - MARGIN.bottom - 4 &&
    taken.every((other) => Math.abs(other.x - x) >= reach - 0.5 || Math.abs(other.y - y) >= 10);
  const isNearest = (spot: Spot, { x, y }: Point): boolean =>
    spots.every(
      (other) => Math.hypot(other.x - x, other.y - y) >= Math.hypot(spot.x - x, spot.y - y),
    );
  const isPlain = (spot: Spot): boolean => spot.kind === 'played' && !EVENTS.close.happened(spot);
  const crowded = spots.length > width / 18;

  return [
    ...spots.filter((spot) => !isPlain(spot)),
    ...(crowded ? [] : spots.filter(isPlain)),
  ].flatMap((spot): Label[] => {
    // Off the trail, which leaves a mark to its upper right if the pile rises.
    const off = spot.pile === 'up' ? 1 : -1;
    const ring = EVENTS.close.happened(spot) ? 4 : 0;
    const left = { x: spot.x - reach - ring, y: spot.y - 5 * off };
    const right = { x: spot.x + reach + ring, y: spot.y + 5 * off };
    const sides = isOnPile(spot) ? [left, right] : [right, left];
    const at = [...sides, ...sides.map(({ x }) => ({ x, y: spot.y }))].find(
      (place) => isFree(place) && isNearest(spot, place),
    );
    if (!at) return [];
    taken.push(at);
    return [{ ...tick(faceOf(spot.card), at, 'middle'), fill: INK.text, bold: true }];
  });
}

/** Card against time. A card that never reached the pile in order is hollow. */
export function levelChart(
  record: LevelRecord,
  rules: Rules,
  seats: readonly Player[],
  size: Size,
): Drawing {
  const moves = shownMoves(record);
  const highest = pileSize(rules);
  const spanMs = Math.max(1000, ...moves.map(({ atMs }) => atMs));
  const plotWidth = size.width - MARGIN.left - MARGIN.right;
  const floor = size.height - MARGIN.bottom;
  const hasSigns = moves.some((move) => SIGNS.some(({ happened }) => happened(move)));
  const ceiling = hasSigns || size.height > CRAMPED_HEIGHT ? MARGIN.top : SIGN_SIZE / 2 + 2;
  const at = (atMs: number, face: number): Point => ({
    x: MARGIN.left + (plotWidth * atMs) / spanMs,
    y: floor - ((floor - ceiling) * face) / highest,
  });
  const roomy = Math.min(13, (floor - ceiling) / 6, (1.2 * plotWidth) / moves.length);
  const markSize = Math.max(8, roomy);
  const spots = moves.map((move) => {
    const { x, y } = at(move.atMs, faceOf(move.card));
    // A close call would lie right on top of the card that it raced.
    return { ...move, x: x - (EVENTS.close.happened(move) ? 0.7 * markSize : 0), y };
  });

  const axes = [
    ...[0, Math.round(highest / 2), highest].flatMap((face) => [
      line(at(0, face), at(spanMs, face)),
      tick(face, { x: MARGIN.left - 6, y: at(0, face).y }, 'end'),
    ]),
    ...secondTicks(spanMs, plotWidth)
      .slice(1)
      .map((seconds) => {
        const x = Math.min(at(seconds * 1000, 0).x, size.width - 13);
        return tick(t.common.seconds({ seconds }), { x, y: floor + 10 }, 'middle');
      }),
  ];

  const trails = pilesOf(rules).map((pile): Shape => {
    const landed = spots.filter((spot) => spot.pile === pile && isOnPile(spot));
    const start = at(0, pile === 'up' ? 0 : highest);
    return { d: through([start, ...landed]), stroke: INK.trail, weight: 1.5 };
  });

  const signs = SIGNS.flatMap(({ happened, look }) =>
    [...new Set(spots.filter(happened).map(({ x }) => x))].flatMap((x) => [
      { ...line({ x, y: SIGN_SIZE + 3 }, { x, y: floor }, look.stroke), dash: [2, 3] },
      { ...look, icon: { x, y: SIGN_SIZE / 2 + 1, size: SIGN_SIZE } },
    ]),
  );

  const isHollow = ({ kind }: Move): boolean => kind !== 'played' && kind !== 'mistake';
  const marks = spots
    .toSorted((a, b) => Number(isHollow(b)) - Number(isHollow(a)))
    .flatMap((spot) => {
      const icon = { x: spot.x, y: spot.y, size: markSize };
      return seatMark(seatLook(seats, spot.seat), icon, isHollow(spot));
    });
  const rings = spots.filter(EVENTS.close.happened).map(({ x, y }) => ({
    ...EVENTS.close.look,
    weight: 1.2,
    icon: { x: x + 0.35 * markSize, y, size: 2 * markSize + 8 },
  }));

  return [...axes, ...trails, ...signs, ...marks, ...rings, ...numbers(spots, size, markSize)];
}
