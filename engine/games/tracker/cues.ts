import { type Cue, cardCue, endingOf, inSequence } from '../../sound/cue';
import type { TrackerView } from './schemas';

const figures = ({ score, notes }: TrackerView): string => JSON.stringify([score, notes]);

/** Undo and corrections are bookkeeping, and make no sound. */
export function trackerCues(before: TrackerView, after: TrackerView): Cue[] {
  const { score, notes, last } = after;
  if (!score || !notes || !last) return [];
  const { action } = last;
  if (action.type === 'stop' && before.phase !== 'focus' && after.phase === 'focus') {
    return inSequence(['pause'], 0);
  }
  // Two people recording one event change the view twice, but its figures once.
  if (figures(before) === figures(after)) return [];

  switch (action.type) {
    case 'card':
      return [cardCue(action.card, score.rules)];
    case 'loseLife':
      return inSequence(score.outcome ? ['mistake', score.outcome] : ['mistake'], 0);
    case 'useStar':
      return inSequence(['star'], 0);
    case 'completeLevel':
      return inSequence(endingOf(score, notes.reward), 0);
    case 'forgive':
      return inSequence(['reward'], 0);
    default:
      return [];
  }
}
