import { precedes } from '../rules/cards';
import { isOnPile, type LevelRecord } from '../rules/moves';
import { type ShownMove, shownMoves } from './races';

/** A card played in order, straight onto another. */
export interface Follow {
  below: ShownMove;
  move: ShownMove;
  gap: number;
}

/** Pile by pile, from the bottom up. A mistake or a star in between parts two cards. */
export function followsIn(record: LevelRecord): Follow[] {
  return (['up', 'down'] as const).flatMap((pile) => {
    const moves = shownMoves(record).filter((move) => move.pile === pile || !isOnPile(move));
    return moves.flatMap((move, index) => {
      const below = moves[index - 1];
      if (below?.kind !== 'played' || move.kind !== 'played') return [];
      return precedes(below.card, move.card) ? [{ below, move, gap: move.card - below.card }] : [];
    });
  });
}

/** The longest stretches of cards in which every follow passes the test. */
export function stretchesIn(
  record: LevelRecord,
  holds: (follow: Follow) => boolean,
): ShownMove[][] {
  const stretches: ShownMove[][] = [];
  for (const { below, move } of followsIn(record).filter(holds)) {
    const last = stretches.at(-1);
    if (last?.at(-1) === below) last.push(move);
    else stretches.push([below, move]);
  }
  return stretches;
}
