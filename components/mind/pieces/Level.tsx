import type { JSX } from 'preact';
import { nextReward, type Score } from '../../../engine/games/mind/rules/score';
import { Token } from './Tokens';

export function Level({ score, shown }: { score: Score; shown?: number }): JSX.Element {
  return (
    <span class="level" data-testid="level" data-value={score.level}>
      Level <b>{shown ?? score.level}</b> of {score.rules.lastLevel}
    </span>
  );
}

export function NextReward({ score }: { score: Score }): JSX.Element | null {
  const next = nextReward(score);
  if (!next) return null;
  const when = next.level === score.level ? 'this level' : `level ${next.level}`;
  return (
    <span class="next-reward" role="img" aria-label={`Next reward: a ${next.reward} after ${when}`}>
      +<Token kind={next.reward} /> after {when}
    </span>
  );
}
