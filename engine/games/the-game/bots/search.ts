import { Judge } from './cost';
import {
  isAhead,
  PILE_INDEXES,
  type PileIndex,
  type Situation,
  type Step,
  type Tops,
  trickCard,
} from './situation';
import type { Weights } from './weights';

/** One way to play the start of a turn. */
interface Line {
  tops: Tops;
  /** A bit for each card of the hand that is still held. */
  kept: number;
  cost: number;
  step: Step | null;
  before: Line | null;
}

export interface Plan {
  steps: Step[];
  cost: number;
}

/** More lines than two cards can make, so that no way to play three is missed. */
const EVERY_LINE = 600;
/** A card beyond those owed is tried only if it skips this few, or sets up a backwards trick. */
const EXTRA_JUMP = 5;

/**
 * The best ways to finish the turn, best first: a beam search that keeps `width` lines at each
 * number of cards. If the cards owed can't be played, it gives the ways to play the most.
 */
export function planTurn(
  situation: Situation,
  weights: Weights,
  width: number,
  owedWidth = width,
): Plan[] {
  const { hand, tops } = situation;
  const owed = Math.min(situation.owed, hand.length);
  const judge = new Judge(situation, weights);
  const kept = (1 << hand.length) - 1;
  const start = { tops, kept, cost: judge.cost(tops, kept), step: null, before: null };

  let beam: Line[] = [start];
  const finished: Line[] = [];
  for (let played = 0; ; played++) {
    if (played >= owed) finished.push(...beam);
    const next: Line[] = [];
    const isExtra = played >= owed;
    for (const line of beam) extend(line, hand, judge, isExtra, next, isExtra ? width : owedWidth);
    if (next.length === 0) break;
    beam = next;
  }
  if (finished.length === 0 && owedWidth < EVERY_LINE)
    return planTurn(situation, weights, width, EVERY_LINE);
  return (finished.length > 0 ? finished : beam)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, width)
    .map((line) => ({ steps: stepsOf(line), cost: line.cost }));
}

const stepsOf = ({ step, before }: Line): Step[] =>
  step && before ? [...stepsOf(before), step] : [];

function extend(
  line: Line,
  hand: readonly number[],
  judge: Judge,
  isExtra: boolean,
  beam: Line[],
  width: number,
): void {
  for (let index = 0; index < hand.length; index++) {
    if (!(line.kept & (1 << index))) continue;
    const card = hand[index] ?? 0;
    const kept = line.kept & ~(1 << index);
    for (const pile of PILE_INDEXES) {
      const top = line.tops[pile];
      if (card !== trickCard(pile, top)) {
        if (!isAhead(pile, top, card)) continue;
        const isFar = isExtra && judge.unseen.skipped(pile, top, card) > EXTRA_JUMP;
        if (isFar && !hand.includes(trickCard(pile, card))) continue;
      }
      const tops = withTop(line.tops, pile, card);
      insert(
        beam,
        { tops, kept, cost: judge.cost(tops, kept), step: { card, pile }, before: line },
        width,
      );
    }
  }
}

export const withTop = (tops: Tops, pile: PileIndex, card: number): Tops => [
  pile === 0 ? card : tops[0],
  pile === 1 ? card : tops[1],
  pile === 2 ? card : tops[2],
  pile === 3 ? card : tops[3],
];

/** Keeps the beam in order of cost, with one line for the same cards in any order. */
function insert(beam: Line[], line: Line, width: number): void {
  const at = beam.findLastIndex(({ cost }) => cost < line.cost) + 1;
  const isSame = ({ kept, tops }: Line): boolean =>
    kept === line.kept && PILE_INDEXES.every((pile) => tops[pile] === line.tops[pile]);
  if (at >= width || beam.some(isSame)) return;
  beam.splice(at, 0, line);
  if (beam.length > width) beam.pop();
}
