import { TIGHT_GAP } from '../moments';
import type { LevelRecord } from '../rules/moves';
import type { Debrief } from './debrief';
import { clearedLevels } from './finished';
import { followsIn, stretchesIn } from './follows';
import { closestRace, type ShownMove, shownMoves } from './races';

export interface BestMoment {
  kind:
    | 'tightRun' // near neighbours from different hands, in order
    | 'closeCall' // two presses that the referee found to be together
    | 'cleanLevel' // a level with every card played in order
    | 'nearestPair' // failing those, two players' nearest cards in order
    | 'goodCard'; // or any card in order
  level: number;
  /** In the order of the pile. */
  moves: ShownMove[];
}

type Rated = BestMoment & { merit: number };

const handovers = (moves: readonly ShownMove[]): number =>
  moves.filter((move, index) => index > 0 && move.seat !== moves[index - 1]?.seat).length;

const meanGap = (moves: readonly ShownMove[]): number =>
  ((moves.at(-1)?.card ?? 0) - (moves[0]?.card ?? 0)) / (moves.length - 1);

function momentsIn(record: LevelRecord, isCleared: boolean): Rated[] {
  const { level } = record;
  const moves = shownMoves(record);
  const rated = (kind: Rated['kind'], shown: ShownMove[], merit: number): Rated => ({
    kind,
    level,
    moves: shown,
    merit,
  });
  const race = closestRace([record]);
  const played = moves.filter(({ kind }) => kind === 'played');
  const isClean = isCleared && played.length === moves.length && moves.length > 0;
  return [
    ...stretchesIn(record, ({ gap }) => gap <= TIGHT_GAP)
      .filter((run) => handovers(run) > 0)
      .map((run) =>
        rated('tightRun', run, 30 + 20 * handovers(run) + run.length - 8 * meanGap(run)),
      ),
    ...(race?.second.closeMs === undefined
      ? []
      : [rated('closeCall', [race.first, race.second], 40)]),
    ...(isClean ? [rated('cleanLevel', moves, 10 + moves.length)] : []),
    ...followsIn(record)
      .filter(({ below, move }) => below.seat !== move.seat)
      .map(({ below, move, gap }) => rated('nearestPair', [below, move], 1 + 1 / gap)),
    ...played.map((move) => rated('goodCard', [move], 0)),
  ];
}

/** Of equals, the latest. Null if no card was played in order. */
export function bestMoment(debrief: Debrief): BestMoment | null {
  const cleared = clearedLevels(debrief);
  const best = debrief.levels
    .flatMap((record) => momentsIn(record, cleared.includes(record)))
    .sort((a, b) => a.merit - b.merit)
    .at(-1);
  return best ? { kind: best.kind, level: best.level, moves: best.moves } : null;
}
