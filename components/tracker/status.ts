import { faceOf } from '../../engine/games/mind/rules/cards';
import type { TrackedGame, TrackerAction, TrackerView } from '../../engine/games/tracker/schemas';
import { count, listWords, type Words } from '../ui/words';
import { checkingWords, lowerAndTop } from './words';

const NEW_DEALS: TrackerAction['type'][] = ['start', 'completeLevel', 'playAgain', 'playOnBlind'];

const needsDeal = (action: TrackerAction): boolean =>
  action.type === 'correct' ? action.figure === 'level' : NEW_DEALS.includes(action.type);

function newsOf(action: TrackerAction | undefined, { score, notes }: TrackedGame): Words | null {
  switch (action?.type) {
    case 'loseLife':
      return { title: 'A life is lost', detail: 'Set the skipped cards aside, and play on.' };
    case 'useStar':
      return {
        title: 'A star is thrown',
        detail:
          score.rules.mode === 'extreme'
            ? 'Each discards a lowest rising or highest falling card.'
            : 'Everyone discards their lowest card, face up.',
      };
    case 'stop':
      return { title: 'Stopped', detail: 'Take a breath. It costs nothing.' };
    case 'forgive':
      return { title: 'Forgiven', detail: 'The team has its life back.' };
    case 'undo':
      return { title: 'Taken back', detail: `You are at level ${score.level}.` };
    case 'card': {
      const aside = listWords(notes.aside.map((card) => `${faceOf(card)}`));
      return aside ? { title: 'Set aside', detail: `${aside}, for that one life.` } : null;
    }
    default:
      return null;
  }
}

/** The tracker can't see the cards, so it asks for a deal only as a level begins. */
function focusStatus({ last, undoes }: TrackerView, game: TrackedGame): Words {
  const { score, notes } = game;
  const [cards, checking] = [count(score.level, 'card'), checkingWords(score)];
  // A repeat of the last level's end can arrive after this level's first change.
  if (last && needsDeal(last.action) && (!undoes || needsDeal(undoes))) {
    const next = checking || `Shuffle all ${score.rules.deckSize} first.`;
    const detail = notes.reward ? `You earned a ${notes.reward}. ${next}` : next;
    return { title: `Deal ${cards} each`, detail };
  }
  return newsOf(last?.action, game) ?? { title: `A level of ${cards} each`, detail: checking };
}

/** What to do now. */
export function statusOf(view: TrackerView, game: TrackedGame): Words {
  const { score, notes } = game;
  const { level, rules } = score;
  if (notes.lower !== null && !score.outcome) {
    const { lower, top } = lowerAndTop(notes, notes.lower);
    return { title: `${lower} belonged before ${top}`, detail: 'A mistake, or a typo?' };
  }
  switch (view.phase) {
    case 'won':
      return {
        title: 'You have won',
        detail: `Every level, with ${count(score.lives, 'life', 'lives')} left.`,
      };
    case 'lost':
      return { title: 'Out of lives', detail: `You reached level ${level} of ${rules.lastLevel}.` };
    case 'countdown':
      return { title: 'Breathe together', detail: 'Play starts when the circle closes.' };
    case 'playing':
      return { title: `In play, with ${count(level, 'card')} each`, detail: checkingWords(score) };
    default:
      return focusStatus(view, game);
  }
}
