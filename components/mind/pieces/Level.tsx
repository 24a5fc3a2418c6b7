import type { JSX } from 'preact';
import { nextReward, type Score } from '../../../engine/games/mind/rules/score';
import { t } from '../../../messages';
import { Token } from './Tokens';

export function Level({ score, shown }: { score: Score; shown?: number }): JSX.Element {
  return (
    <span class="level" data-testid="level" data-value={score.level}>
      {t.score.level({ level: shown ?? score.level, last: score.rules.lastLevel })}
    </span>
  );
}

export function NextReward({ score }: { score: Score }): JSX.Element | null {
  const next = nextReward(score);
  if (!next) return null;
  const [shown, spoken] =
    next.level === score.level
      ? [t.score.rewardNow, t.score.rewardNowSpoken]
      : [t.score.rewardLater, t.score.rewardLaterSpoken];
  return (
    <span class="next-reward" role="img" aria-label={spoken(next)}>
      {shown({ level: next.level, token: () => <Token kind={next.reward} /> })}
    </span>
  );
}
