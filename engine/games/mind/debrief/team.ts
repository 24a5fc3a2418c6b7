import type { SeatId } from '../../../room/view';
import type { LevelRecord } from '../rules/moves';
import type { Rules } from '../rules/options';
import { type Lean, leansIn, mean, meanLean, spreadOf } from './pace';

/** Fewer timed cards than this say nothing about a player or a level. */
const LEAST_CARDS = 3;
/** Nobody feels a difference of under 5%. */
const LEAST_LEAN = 0.05;
/** A lean must be this many standard errors to be called more than luck. */
const CONFIDENCE = 2;
/** How much the spread must change between a game's halves to be a trend. */
const TREND_RATIO = 1.25;

const seatsIn = (levels: readonly LevelRecord[]): SeatId[] =>
  [...new Set(levels.flatMap(({ moves }) => moves.map(({ seat }) => seat)))].sort((a, b) => a - b);

const ofSeat = (leans: readonly Lean[], seat: SeatId): Lean[] =>
  leans.filter((lean) => lean.seat === seat);

export interface Runner extends Lean {
  runs: 'fast' | 'slow' | 'even' | 'unknown';
}

/** Who runs fast or slow against the rest of the table, fastest first and the unknown last. */
export function runners(levels: readonly LevelRecord[], rules: Rules): Runner[] {
  const leans = levels.flatMap((record) => leansIn(record, rules));
  const seats = seatsIn(levels).map((seat) => ({ seat, own: ofSeat(leans, seat) }));
  const timed = seats.filter(({ own }) => own.length >= LEAST_CARDS);
  // Each player counts once: the quick one plays more of the contested cards.
  const middle = mean(timed.map(({ own }) => meanLean(own)));

  const judged = seats.map(({ seat, own }): Runner => {
    if (timed.length < 2 || own.length < LEAST_CARDS) return { seat, lean: 0, runs: 'unknown' };
    const lean = meanLean(own) - middle;
    const luck = (CONFIDENCE * spreadOf(own)) / Math.sqrt(own.length);
    if (Math.abs(lean) < Math.max(LEAST_LEAN, luck)) return { seat, lean, runs: 'even' };
    return { seat, lean, runs: lean < 0 ? 'fast' : 'slow' };
  });
  const isUnknown = ({ runs }: Runner): number => Number(runs === 'unknown');
  return judged.sort((a, b) => isUnknown(a) - isUnknown(b) || a.lean - b.lean);
}

/** How far one level's cards strayed from a single shared pace. */
export interface LevelSpread {
  level: number;
  /** Card by card, so that longer levels don't look tighter by averaging alone. */
  spread: number;
  cards: number;
  seats: Lean[];
}

export interface Convergence {
  steps: LevelSpread[];
  /** The spread over the first and second half of the steps. */
  early: number;
  late: number;
  trend: 'closer' | 'steady' | 'apart';
}

function pooledSpread(steps: readonly LevelSpread[]): number {
  const variance = mean(steps.map(({ spread, cards }) => spread ** 2 * (cards - 1)));
  return Math.sqrt(variance / mean(steps.map(({ cards }) => cards - 1)));
}

/** Null with fewer than two levels long enough to tell. */
export function convergence(levels: readonly LevelRecord[], rules: Rules): Convergence | null {
  const steps = levels.flatMap((record): LevelSpread[] => {
    const leans = leansIn(record, rules);
    if (leans.length < LEAST_CARDS) return [];
    const seats = seatsIn([record])
      .filter((seat) => ofSeat(leans, seat).length > 0)
      .map((seat) => ({ seat, lean: meanLean(ofSeat(leans, seat)) }));
    return [{ level: record.level, spread: spreadOf(leans), cards: leans.length, seats }];
  });
  if (steps.length < 2) return null;

  const half = Math.floor(steps.length / 2);
  const early = pooledSpread(steps.slice(0, half));
  const late = pooledSpread(steps.slice(half));
  const exceeds = (a: number, b: number): boolean => a > Math.max(LEAST_LEAN, b * TREND_RATIO);
  const trend = exceeds(early, late) ? 'closer' : exceeds(late, early) ? 'apart' : 'steady';
  return { steps, early, late, trend };
}
