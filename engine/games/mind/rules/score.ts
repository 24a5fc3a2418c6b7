import type { InferOutput } from 'valibot';
import { MAX_LIVES, MAX_STARS, type Reward } from './modes';
import { type Rules, rewardAt, rewardsAhead } from './options';
import type { scoreSchema } from './schemas';

/** A game's standing, whether its cards are dealt here or are real. */
export type Score = InferOutput<typeof scoreSchema>;

export function openingScore(rules: Rules): Score {
  return { rules, level: rules.firstLevel, lives: rules.lives, stars: rules.stars, outcome: null };
}

export function loseLives(score: Score, count: number): void {
  score.lives = Math.max(0, score.lives - count);
  if (score.lives === 0) score.outcome = 'lost';
}

const hasRoomFor = ({ lives, stars }: Score, reward: Reward): boolean =>
  reward === 'life' ? lives < MAX_LIVES : stars < MAX_STARS;

/** The next reward that can be promised: there is room for it, and a level left to use it in. */
export const nextReward = (score: Score): { level: number; reward: Reward } | undefined =>
  rewardsAhead(score.rules, score.level).find(
    ({ level, reward }) =>
      !score.outcome && level < score.rules.lastLevel && hasRoomFor(score, reward),
  );

/** Moves on to the next level or the win. Returns the reward, unless its cap left no room. */
export function completeLevel(score: Score): Reward | null {
  const reward = rewardAt(score.rules, score.level);
  if (score.level < score.rules.lastLevel) score.level += 1;
  else score.outcome = 'won';

  if (!reward || !hasRoomFor(score, reward)) return null;
  score[reward === 'life' ? 'lives' : 'stars'] += 1;
  return reward;
}

export const canPlayOnBlind = (score: Score): boolean =>
  score.outcome === 'won' && score.rules.mode === 'classic';

/** The rules of a won game's sequel: blind from level 1, with the lives and stars that are left. */
export function blindSequel({ rules, lives, stars }: Score): Rules {
  return { ...rules, mode: 'blind', firstLevel: 1, lives, stars };
}
