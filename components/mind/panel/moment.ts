import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  clearedLevel,
  hasSkipped,
  type MomentName,
  momentsOf,
} from '../../../engine/games/mind/moments';
import type { LevelRecord } from '../../../engine/games/mind/rules/moves';
import type { Score } from '../../../engine/games/mind/rules/score';
import type { ShownGame } from '../hooks';
import { shownScore } from '../reveal';
import type { BoardProps } from './props';

/**
 * Steps through a pause's moments, after any reveal. Null once they are over or the player is
 * ready, and on a screen that was opened since the pause.
 */
export function useMoment({ table, game, reveal, me }: ShownGame): MomentName | null {
  const cleared = clearedLevel(game);
  const current = momentsOf(table);
  const event = cleared ? `level ${cleared.level}` : `run ${table.run}`;
  const pause = current.length > 0 ? `${game.id} ${event}` : null;

  const skipped = useRef(pause);
  if (hasSkipped(table, me)) skipped.current = pause;
  const isOn = table.phase === 'focus' && !reveal && pause !== skipped.current;
  // Fixed as they start, so that a vote or a player leaving doesn't reorder them.
  const { moments, startedAt } = useMemo(
    () => ({ moments: current, startedAt: performance.now() }),
    [pause, reveal === null],
  );

  const [passed, setPassed] = useState({ moments, count: 0 });
  const count = passed.moments === moments ? passed.count : 0;
  const moment = moments[count];
  useEffect(() => {
    if (!moment) return;
    const leftMs = startedAt + moment.toMs - performance.now();
    const timer = setTimeout(() => setPassed({ moments, count: count + 1 }), leftMs);
    return () => clearTimeout(timer);
  }, [moment]);
  return isOn && moment ? moment.name : null;
}

/** The level whose end is still being told, so that the next one isn't dealt on screen yet. */
export const levelOnShow = ({
  game,
  record,
  reveal,
  moment,
}: BoardProps): LevelRecord | undefined =>
  reveal || (moment && clearedLevel(game)) ? record : undefined;

/** The level and a reward wait for their own moments. */
export function scoreOnShow(props: BoardProps): Score {
  const { game, reveal, moment } = props;
  const record = levelOnShow(props);
  if (reveal || !record) return shownScore(game, reveal);
  const toCome = moment === 'reward' ? null : record.reward;
  return {
    ...game,
    level: record.level,
    lives: game.lives - Number(toCome === 'life'),
    stars: game.stars - Number(toCome === 'star'),
  };
}
