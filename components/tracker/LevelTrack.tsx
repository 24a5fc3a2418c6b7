import type { JSX } from 'preact';
import { rewardAt, rewardsAhead } from '../../engine/games/mind/rules/options';
import type { Score } from '../../engine/games/mind/rules/score';
import { t } from '../../messages';
import { formatList } from '../../messages/formats';
import { Token } from '../mind/pieces/Tokens';
import { classes } from '../ui/classes';

/** Every level in a row, each under the reward that completing it earns. */
export function LevelTrack({ score }: { score: Score }): JSX.Element {
  const { rules, level: now, outcome } = score;
  const first = Math.min(rules.firstLevel, now);
  const levels = Array.from({ length: rules.lastLevel - first + 1 }, (_, index) => first + index);
  const ahead = rewardsAhead(rules, now).map(t.tracker.rewardAfter);
  const label = outcome
    ? t.tracker.levels
    : ahead.length > 0
      ? t.tracker.levelsAndRewards
      : t.tracker.levelsNoRewards;
  return (
    <div
      class="tracker-levels"
      role="img"
      aria-label={label({ first, last: rules.lastLevel, rewards: formatList(ahead) })}
    >
      {levels.map((level) => {
        const reward = rewardAt(rules, level);
        const done = level < now || outcome === 'won';
        return (
          <div key={level} class={classes('tracker-level', done ? 'done' : level === now && 'now')}>
            {reward && <Token kind={reward} />}
            <span>{level}</span>
          </div>
        );
      })}
    </div>
  );
}
