import { type Card, faceOf, pileOf } from '../../engine/games/mind/rules/cards';
import { faceDownPiles, MODES } from '../../engine/games/mind/rules/modes';
import type { Rules } from '../../engine/games/mind/rules/options';
import type { Score } from '../../engine/games/mind/rules/score';
import type { Figure } from '../../engine/games/tracker/constants';
import type {
  Change,
  Notes,
  TrackedGame,
  TrackerAction,
  TrackerView,
} from '../../engine/games/tracker/schemas';
import type { RoomSeat } from '../../engine/room/view';
import { PILE_NAMES } from '../mind/words';
import { count, listWords, nameOf, type Words } from '../ui/words';

export const FIGURE_LABELS: Record<Figure, string> = {
  level: 'Level',
  lastLevel: 'Last level',
  lives: 'Lives',
  stars: 'Stars',
  players: 'Players',
};

/** As in "Take back the lost life". */
export const CHANGE_WORDS: Record<Change['type'], string> = {
  start: 'the start',
  completeLevel: 'the completed level',
  loseLife: 'the lost life',
  useStar: 'the star',
  forgive: 'the forgiven life',
  dismissLower: 'ignoring the lower card',
  replaceTop: 'replacing the top card',
  playOnBlind: 'the start of the blind game',
  playAgain: 'the start of this game',
  newGame: 'ending the game',
  card: 'the last card',
  correct: 'the correction',
};

export const rulesWords = ({ firstLevel, lastLevel, lives, stars, deckSize }: Rules): string =>
  [
    count(lastLevel - firstLevel + 1, 'level'),
    count(lives, 'life', 'lives'),
    count(stars, 'star'),
    count(deckSize, 'card'),
  ].join(' · ');

/** Empty at a level that is played face up. */
export function faceDownWords({ rules, level }: Score): string {
  const piles = faceDownPiles(rules.mode, level);
  const [first] = piles;
  if (!first) return '';
  const some = piles.length < MODES[rules.mode].piles.length;
  return some ? `Play the ${PILE_NAMES[first]} pile face down.` : 'Play face down.';
}

/** With real cards, the players do the checking. */
function checkingWords(score: Score): string {
  const faceDown = faceDownWords(score);
  const cost = score.rules.oneLifePerLevel ? 'one life for any mistakes' : 'a life a mistake';
  return faceDown && `${faceDown} Check at the end: ${cost}.`;
}

function lastWords(action: TrackerAction | undefined, { score, notes }: TrackedGame): Words | null {
  switch (action?.type) {
    case 'loseLife':
      return { title: 'A life is lost', detail: 'Set the skipped cards aside, and play on.' };
    case 'useStar':
      return score.rules.mode === 'extreme'
        ? {
            title: 'A star is thrown',
            detail: 'Each discards a lowest rising or highest falling card.',
          }
        : { title: 'A star is thrown', detail: 'Everyone discards their lowest card, face up.' };
    case 'stop':
      return { title: 'Stopped', detail: 'Take a breath. It costs nothing.' };
    case 'forgive':
      return { title: 'Forgiven', detail: 'The team has its life back.' };
    case 'card':
      return notes.aside.length > 0
        ? {
            title: 'Set aside',
            detail: `${listWords(notes.aside.map((card) => `${faceOf(card)}`))}, for that one life.`,
          }
        : null;
    default:
      return null;
  }
}

/** The faces of a card that came too late, and of the one that it belonged under. */
export const lowerAndTop = ({ piles }: Notes, lower: Card): { lower: number; top: number } => ({
  lower: faceOf(lower),
  top: faceOf(piles[pileOf(lower)].at(-1) ?? 0),
});

/** What to do now. */
export function trackerWords(view: TrackerView, game: TrackedGame): Words {
  const { score, notes } = game;
  const { level, rules } = score;
  const each = `${count(level, 'card')} each`;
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
      return { title: `In play, with ${each}`, detail: checkingWords(score) };
    default: {
      const earned = notes.reward && `You earned a ${notes.reward}.`;
      const next = checkingWords(score) || `Shuffle all ${rules.deckSize} first.`;
      const deal = { title: `Deal ${each}`, detail: earned ? `${earned} ${next}` : next };
      return lastWords(view.last?.action, game) ?? deal;
    }
  }
}

export function doubledWords({ last }: TrackerView, seats: readonly RoomSeat[]): string {
  if (!last || last.seats.length < 2) return '';
  return `${listWords(last.seats.map((seat) => nameOf(seats, seat)))} pressed together. It counted once.`;
}
