import type { SeatId } from '../../../room/view';
import { REACTION_MS } from '../bots/tempo';
import type { Pile } from '../rules/cards';
import type { LevelRecord } from '../rules/moves';
import type { Rules } from '../rules/options';
import { rankOf } from '../rules/ranks';
import { isContested, type ShownMove, shownMoves } from './races';

/** A wait against the table's usual one for such a gap, as a logarithm: below zero is quicker. */
export interface Deviation {
  seat: SeatId;
  deviation: number;
}

/** People wait less than twice as long for twice the gap. */
const GAP_POWER = 0.8;
/** A wait for a smaller gap is mostly reaction time. */
const LEAST_GAP = 3;
/** So that one slip or daydream can't outweigh a level. */
const MAX_DEVIATION = Math.log(2.5);

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const meanDeviation = (deviations: readonly Deviation[]): number =>
  mean(deviations.map(({ deviation }) => deviation));

/** Their standard deviation, of two or more. */
export function spreadOf(deviations: readonly Deviation[]): number {
  const middle = meanDeviation(deviations);
  const squares = mean(deviations.map(({ deviation }) => (deviation - middle) ** 2));
  return Math.sqrt((squares * deviations.length) / (deviations.length - 1));
}

interface Wait {
  move: ShownMove;
  logPace: number;
}

/** Each card's wait since its pile last rose or play resumed, over the gap that it had to cover. */
function waitsOn(record: LevelRecord, pile: Pile, rules: Rules): Wait[] {
  const moves = shownMoves(record);
  const tops = [{ rank: 0, since: 0 }];
  const waits: Wait[] = [];
  for (const move of moves) {
    const rank = rankOf(move.card, rules);
    const onPile = move.pile === pile;
    // A card that a mistake passed was being timed from the card beneath it.
    const top = tops.findLast((below) => !onPile || below.rank < rank);
    if (!top) continue;
    const stops = move.kind === 'starred' || (move.kind === 'skipped' && !onPile);
    if (stops) tops.push({ rank: tops.at(-1)?.rank ?? 0, since: move.atMs });
    if (!onPile || stops || move.kind === 'left') continue;
    if (move.kind === 'played' || move.kind === 'mistake') tops.push({ rank, since: move.atMs });

    const gap = rank - top.rank;
    const feltMs = move.atMs - top.since - REACTION_MS;
    if (isContested(move, moves) && gap >= LEAST_GAP && feltMs > 0) {
      waits.push({ move, logPace: Math.log(feltMs / gap ** GAP_POWER) });
    }
  }
  return waits;
}

/** One for each card of a level that says something about its player's pace. */
export function deviationsIn(record: LevelRecord, rules: Rules): Deviation[] {
  const waits = (['up', 'down'] as const).flatMap((pile) => waitsOn(record, pile, rules));
  const pressed = waits.filter(({ move }) => move.kind !== 'skipped');
  const usual = mean(pressed.map(({ logPace }) => logPace));
  // A skipped card's wait was cut short, so it tells only if it was long already.
  const telling = waits.filter((wait) => pressed.includes(wait) || wait.logPace > usual);
  if (telling.length < 2) return [];
  const middle = mean(telling.map(({ logPace }) => logPace));
  return telling.map(({ move, logPace }) => ({
    seat: move.seat,
    deviation: Math.max(-MAX_DEVIATION, Math.min(MAX_DEVIATION, logPace - middle)),
  }));
}
