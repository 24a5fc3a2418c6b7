import type { SeatId } from '../../../room/view';
import type { LevelRecord } from '../rules/moves';
import type { Rules } from '../rules/options';
import { type Deviation, deviationsIn, mean, meanDeviation, spreadOf } from './pace';

/** Fewer timed cards than this say nothing about a player or a level. */
const LEAST_CARDS = 3;
/** Fewer than this can agree by chance, so they show neither a shared pace nor a trend. */
const ENOUGH_CARDS = 8;
/** Nobody feels a difference of under 5%. */
const MIN_DEVIATION = 0.05;
/** A deviation must be this many standard errors to be called more than luck. */
const CONFIDENCE = 2;
/** Finding no difference means little, unless one of this size would have been found. */
const EVEN_WITHIN = 0.2;
/** How much the spread must change between a game's halves to be a trend. */
const TREND_RATIO = 1.25;
/** And by how many standard errors, which is more in a short game. */
const TREND_CONFIDENCE = 1.5;

const seatsIn = (levels: readonly LevelRecord[]): SeatId[] =>
  [...new Set(levels.flatMap(({ moves }) => moves.map(({ seat }) => seat)))].sort((a, b) => a - b);

const ofSeat = (deviations: readonly Deviation[], seat: SeatId): Deviation[] =>
  deviations.filter((deviation) => deviation.seat === seat);

export interface PlayerPace extends Deviation {
  verdict: 'fast' | 'slow' | 'even' | 'unknown';
}

function verdictOn(deviation: number, own: readonly Deviation[]): PlayerPace['verdict'] {
  const luck = (CONFIDENCE * spreadOf(own)) / Math.sqrt(own.length);
  const size = Math.abs(deviation);
  if (size >= Math.max(MIN_DEVIATION, luck)) return deviation < 0 ? 'fast' : 'slow';
  return own.length >= ENOUGH_CARDS && size + luck <= EVEN_WITHIN ? 'even' : 'unknown';
}

/** Who runs fast or slow against the rest of the table, fastest first and the unknown last. */
export function playerPaces(levels: readonly LevelRecord[], rules: Rules): PlayerPace[] {
  const deviations = levels.flatMap((record) => deviationsIn(record, rules));
  const seats = seatsIn(levels).map((seat) => ({ seat, own: ofSeat(deviations, seat) }));
  const timed = seats.filter(({ own }) => own.length >= LEAST_CARDS);
  // Each player counts once: the quick one plays more of the contested cards.
  const middle = mean(timed.map(({ own }) => meanDeviation(own)));

  const judged = seats.map(({ seat, own }): PlayerPace => {
    if (timed.length < 2 || own.length < LEAST_CARDS)
      return { seat, deviation: 0, verdict: 'unknown' };
    const deviation = meanDeviation(own) - middle;
    return { seat, deviation, verdict: verdictOn(deviation, own) };
  });
  const isUnknown = ({ verdict }: PlayerPace): number => Number(verdict === 'unknown');
  return judged.sort((a, b) => isUnknown(a) - isUnknown(b) || a.deviation - b.deviation);
}

/** How far one level's cards strayed from a single shared pace. */
export interface LevelSpread {
  level: number;
  /** Card by card, so that longer levels don't look tighter by averaging alone. */
  spread: number;
  cards: number;
  seats: Deviation[];
}

export interface Convergence {
  spreads: LevelSpread[];
  /** The spread over the first and second half of those levels. */
  early: number;
  late: number;
  trend: 'closer' | 'steady' | 'apart' | 'unknown';
}

function pooledSpread(spreads: readonly LevelSpread[]): number {
  const variance = mean(spreads.map(({ spread, cards }) => spread ** 2 * (cards - 1)));
  return Math.sqrt(variance / mean(spreads.map(({ cards }) => cards - 1)));
}

const cardsIn = (spreads: readonly LevelSpread[]): number =>
  spreads.reduce((sum, { cards }) => sum + cards, 0);

/** Null with fewer than two levels long enough to tell. */
export function convergence(levels: readonly LevelRecord[], rules: Rules): Convergence | null {
  const spreads = levels.flatMap((record): LevelSpread[] => {
    const deviations = deviationsIn(record, rules);
    if (deviations.length < LEAST_CARDS) return [];
    const seats = seatsIn([record])
      .filter((seat) => ofSeat(deviations, seat).length > 0)
      .map((seat) => ({ seat, deviation: meanDeviation(ofSeat(deviations, seat)) }));
    return [{ level: record.level, spread: spreadOf(deviations), cards: deviations.length, seats }];
  });
  if (spreads.length < 2) return null;

  const half = Math.floor(spreads.length / 2);
  const [first, second] = [spreads.slice(0, half), spreads.slice(half)];
  const [early, late] = [pooledSpread(first), pooledSpread(second)];
  if (Math.min(cardsIn(first), cardsIn(second)) < ENOUGH_CARDS) {
    return { spreads, early, late, trend: 'unknown' };
  }
  // The logarithm of a standard deviation from n cards has a variance of about 1 / 2n.
  const error = Math.sqrt(0.5 / cardsIn(first) + 0.5 / cardsIn(second));
  const ratio = Math.max(TREND_RATIO, Math.exp(TREND_CONFIDENCE * error));
  const exceeds = (a: number, b: number): boolean => a > Math.max(MIN_DEVIATION, b * ratio);
  const trend = exceeds(early, late) ? 'closer' : exceeds(late, early) ? 'apart' : 'steady';
  return { spreads, early, late, trend };
}
