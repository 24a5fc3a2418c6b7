import type { ComponentChildren, JSX } from 'preact';
import type { Score } from '../../../engine/games/mind/rules/score';
import { NextReward } from './Level';
import { Lives, Stars } from './Tokens';

interface ScoreboardProps {
  score: Score;
  /** While a reveal has yet to show what became of it. */
  shown?: Score;
  /** The piles, and whatever lies over them. */
  children: ComponentChildren;
}

/** The piles beside the lives and stars, for real cards and dealt ones alike. */
export function Scoreboard({ score, shown = score, children }: ScoreboardProps): JSX.Element {
  return (
    <div class="scoreboard" data-mode={score.rules.mode}>
      <div class="scoreboard-piles">{children}</div>
      <div class="scoreboard-tokens">
        <Lives value={score.lives} shown={shown.lives} />
        <Stars value={score.stars} shown={shown.stars} />
        <NextReward score={shown} />
      </div>
    </div>
  );
}
