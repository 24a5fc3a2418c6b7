import type { AnyTable } from '../../../engine/games';
import type { Move } from '../../../engine/games/mind/rules/moves';
import type { Score } from '../../../engine/games/mind/rules/score';
import { endedLevel, type Reveal, shownScore, useReveal } from '../reveal';
import { mindTable } from '../table';

/** A game as it should look just now, which gives away nothing of a pile still being turned. */
export interface Shown {
  turning: Reveal | null;
  moves: Move[];
  score: Score;
}

/** The cards turned so far, with the backs of a pile that is still to come. */
function turnedSoFar({ moves, turned }: Reveal): Move[] {
  const shown = moves.slice(0, turned);
  return [...shown, ...moves.filter(({ pile }) => !shown.some((move) => move.pile === pile))];
}

/** Null where no cards are dealt. */
export function useShown(table: AnyTable): Shown | null {
  const mind = mindTable(table);
  const game = mind?.game ?? null;
  const reveal = useReveal(game, mind && game ? endedLevel(mind, game) : undefined);
  if (!game) return null;
  const turning = reveal?.done === false ? reveal : null;
  return {
    turning,
    moves: turning ? turnedSoFar(turning) : game.moves,
    score: shownScore(game, turning),
  };
}
