import { type Card, precedes } from '../rules/cards';
import type { LevelRecord, Move } from '../rules/moves';

export type ShownMove = Move & { card: Card };

export const shownMoves = ({ moves }: LevelRecord): ShownMove[] =>
  moves.filter((move): move is ShownMove => move.card !== null);

/** Whether anyone else still held a card. The last player with cards has nobody to wait for. */
export const isContested = (move: Move, moves: readonly Move[]): boolean =>
  moves.some((other) => other.seat !== move.seat && other.atMs >= move.atMs);

/** Cards this near each other are a race, however soon the second follows. */
const NEAR_CARDS = 3;

/** Two players' cards that nearly went the wrong way round. */
export interface Race {
  level: number;
  /** The card that was due first. */
  first: ShownMove;
  second: ShownMove;
  /** Below zero, the second was pressed first, and the referee's window saved it. */
  marginMs: number;
  /** False where the second came quickly only because nobody else had a card left. */
  tense: boolean;
}

/** The card that a close call overtook. */
function overtaken(moves: readonly ShownMove[], second: ShownMove): ShownMove | undefined {
  const miss = ({ atMs }: Move): number => Math.abs(atMs - second.atMs - (second.closeMs ?? 0));
  return moves
    .filter(({ card, seat }) => precedes(card, second.card) && seat !== second.seat)
    .sort((a, b) => miss(a) - miss(b) || b.card - a.card)[0];
}

function racesIn(record: LevelRecord): Race[] {
  const moves = shownMoves(record);
  const { level } = record;
  return moves.flatMap((second, index) => {
    if (second.kind !== 'played') return [];
    if (second.closeMs !== undefined) {
      const first = overtaken(moves, second);
      return first ? [{ level, first, second, marginMs: -second.closeMs, tense: true }] : [];
    }
    // Anything but a played card in between stopped the table, so the two never raced.
    const first = moves
      .slice(0, index)
      .findLast(({ pile, kind }) => pile === second.pile || kind !== 'played');
    const raced = first?.kind === 'played' && first.seat !== second.seat;
    if (!raced || !precedes(first.card, second.card)) return [];
    const tense = isContested(second, moves) || second.card - first.card <= NEAR_CARDS;
    return [{ level, first, second, marginMs: second.atMs - first.atMs, tense }];
  });
}

/** The narrowest escape in these levels. Null if no card ever followed another player's. */
export function closestRace(levels: readonly LevelRecord[]): Race | null {
  const races = levels.flatMap(racesIn).sort((a, b) => a.marginMs - b.marginMs);
  return races.find(({ tense }) => tense) ?? races[0] ?? null;
}
