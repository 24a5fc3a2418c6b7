import type { ComponentChildren, JSX } from 'preact';
import type { Score } from '../../engine/games/mind/rules/score';
import { NextReward } from './Level';
import { Lives, Stars } from './Tokens';
import type { Words } from './words';

interface TallyProps {
  score: Score;
  /** While a reveal has yet to show what became of it. */
  shown?: Score;
  /** The piles, and whatever lies over them. */
  children: ComponentChildren;
}

/** The piles beside the lives and stars, for real cards and dealt ones alike. */
export function Tally({ score, shown = score, children }: TallyProps): JSX.Element {
  return (
    <div class="tally" data-mode={score.rules.mode}>
      <div class="tally-piles">{children}</div>
      <div class="tally-tokens">
        <Lives value={score.lives} shown={shown.lives} />
        <Stars value={score.stars} shown={shown.stars} />
        <NextReward score={shown} />
      </div>
    </div>
  );
}

export function Status({ title, detail, tone }: Words & { tone?: string | null }): JSX.Element {
  return (
    <p class="tally-words" role="status" data-tone={tone}>
      <b>{title}</b> <span class="tally-detail">{detail}</span>
    </p>
  );
}
