import type { GameView, PublicView } from '../../engine/room/view';
import type { Move } from '../../engine/rules/moves';
import { isRunning } from '../table/props';
import { type Reveal, useReveal } from '../table/reveal';

/** A game as it should look just now, which gives away nothing of a pile still being turned. */
export interface Shown {
  turning: Reveal | null;
  moves: Move[];
  lives: number;
  stars: number;
}

/** The cards turned so far, with a back to stand for a pile that is still to come. */
const turnedSoFar = ({ moves, turned }: Reveal): Move[] =>
  moves.filter((move, index) => index < turned || move.pile !== moves[index - 1]?.pile);

export function useShown(table: PublicView, game: GameView): Shown {
  const last = game.levels.at(-1);
  const stale = isRunning(table) || (game.outcome && last?.level !== game.level);
  const reveal = useReveal(game, stale ? undefined : last);
  const turning = reveal?.done === false ? reveal : null;
  return {
    turning,
    moves: turning ? turnedSoFar(turning) : game.moves,
    lives: game.lives + (turning?.livesToCome ?? 0),
    stars: game.stars + (turning?.starsToCome ?? 0),
  };
}
