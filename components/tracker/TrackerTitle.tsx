import type { JSX } from 'preact';
import type { TrackerView } from '../../engine/games/tracker/schemas';
import { t } from '../../messages';
import { ScoreTitle } from '../mind/pieces/ScoreTitle';

export function TrackerTitle({ tracker: { score, notes } }: { tracker: TrackerView }): JSX.Element {
  if (!score) return <b class="scoreboard-title">{t.tracker.trackRealCards()}</b>;
  return <ScoreTitle score={score} assisted={notes?.assisted} />;
}
