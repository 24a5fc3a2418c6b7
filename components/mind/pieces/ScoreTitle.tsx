import type { JSX } from 'preact';
import type { Score } from '../../../engine/games/mind/rules/score';
import { t } from '../../../messages';
import { MODE_LABELS } from '../words';
import { Level } from './Level';

interface ScoreTitleProps {
  score: Score;
  assisted: boolean | undefined;
  shownLevel?: number;
}

export function ScoreTitle({ score, assisted, shownLevel }: ScoreTitleProps): JSX.Element {
  const { mode } = score.rules;
  const tags = [mode !== 'classic' && MODE_LABELS[mode](), assisted && t.common.assisted()].filter(
    Boolean,
  );
  return (
    <div class="scoreboard-title">
      <Level score={score} shown={shownLevel} />
      {tags.length > 0 && <span class="scoreboard-tags">{tags.join(' · ')}</span>}
    </div>
  );
}
