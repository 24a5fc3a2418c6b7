import type { TrackerView } from '../tracker/view';
import { type Cue, cardCue, endingOf, inTurn } from './cue';

const figures = ({ score, notes }: TrackerView): string => JSON.stringify([score, notes]);

/** Undo and corrections are bookkeeping, and make no sound. */
export function trackerCues(before: TrackerView, after: TrackerView): Cue[] {
  const { score, notes, last } = after;
  if (!score || !notes || !last) return [];
  const { action } = last;
  if (action.type === 'stop' && before.phase !== 'focus' && after.phase === 'focus') {
    return inTurn(['pause'], 0);
  }
  // Two people recording one event change the view twice, but its figures once.
  if (figures(before) === figures(after)) return [];

  switch (action.type) {
    case 'card':
      return [cardCue(action.card, score.rules)];
    case 'loseLife':
      return inTurn(score.outcome ? ['mistake', score.outcome] : ['mistake'], 0);
    case 'useStar':
      return inTurn(['star'], 0);
    case 'completeLevel':
      return inTurn(endingOf(score, notes.reward), 0);
    case 'forgive':
      return inTurn(['reward'], 0);
    default:
      return [];
  }
}
