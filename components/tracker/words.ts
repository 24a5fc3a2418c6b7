import { type Card, faceOf, pileOf } from '../../engine/games/mind/rules/cards';
import { faceDownPiles, MODES } from '../../engine/games/mind/rules/modes';
import type { Rules } from '../../engine/games/mind/rules/options';
import type { Score } from '../../engine/games/mind/rules/score';
import type { Figure } from '../../engine/games/tracker/constants';
import type { Change, Notes, Recorded } from '../../engine/games/tracker/schemas';
import type { RoomSeat } from '../../engine/room/view';
import { PILE_NAMES } from '../mind/words';
import { count, listWords, nameOf } from '../ui/words';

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
export function checkingWords(score: Score): string {
  const faceDown = faceDownWords(score);
  const cost = score.rules.oneLifePerLevel ? 'one life for any mistakes' : 'a life a mistake';
  return faceDown && `${faceDown} Check at the end: ${cost}.`;
}

/** The faces of a card that came too late, and of the one that it belonged under. */
export const lowerAndTop = ({ piles }: Notes, lower: Card): { lower: number; top: number } => ({
  lower: faceOf(lower),
  top: faceOf(piles[pileOf(lower)].at(-1) ?? 0),
});

export function recordedWords({ action, seats }: Recorded, all: readonly RoomSeat[]): string {
  const who = listWords(seats.map((seat) => nameOf(all, seat)));
  switch (action.type) {
    case 'completeLevel':
      return `${who} completed a level.`;
    case 'loseLife':
      return `${who} recorded a lost life.`;
    case 'useStar':
      return `${who} used a star.`;
    case 'card':
      return `${who} typed ${faceOf(action.card)}.`;
    case 'dismissLower':
    case 'replaceTop':
      return `${who} called it a typo.`;
    case 'forgive':
      return `${who} forgave a life.`;
    case 'undo':
      return `${who} pressed Undo.`;
    case 'correct':
      return `${who} made a correction.`;
    case 'countIn':
      return `${who} counted you in.`;
    case 'stop':
      return `${who} called a stop.`;
    case 'setPlayers':
    case 'setOptions':
      return `${who} changed the setup.`;
    case 'newGame':
      return `${who} ended the game.`;
    default:
      return `${who} started a game.`;
  }
}
