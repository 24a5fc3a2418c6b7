import { type Card, faceOf, pileOf } from '../../engine/games/mind/rules/cards';
import { faceDownPiles, MODES } from '../../engine/games/mind/rules/modes';
import type { Rules } from '../../engine/games/mind/rules/options';
import type { Score } from '../../engine/games/mind/rules/score';
import type { Figure } from '../../engine/games/tracker/constants';
import type { Change, Notes, Recorded } from '../../engine/games/tracker/schemas';
import type { RoomSeat } from '../../engine/room/view';
import { t } from '../../messages';
import { formatList, sentences } from '../../messages/formats';
import { nameOf } from '../ui/words';

export const FIGURE_LABELS: Record<Figure, () => string> = {
  level: t.tracker.level,
  lastLevel: t.lobby.lastLevel,
  lives: t.lobby.lives,
  stars: t.lobby.stars,
  players: t.room.players,
};

export const UNDO_WORDS: Record<Change['type'], () => string> = {
  start: t.tracker.undoStart,
  completeLevel: t.tracker.undoLevel,
  loseLife: t.tracker.undoLostLife,
  useStar: t.tracker.undoStar,
  forgive: t.tracker.undoForgive,
  dismissLower: t.tracker.undoDismiss,
  replaceTop: t.tracker.undoReplace,
  playOnBlind: t.tracker.undoBlind,
  playAgain: t.tracker.undoAgain,
  newGame: t.tracker.undoEnd,
  card: t.tracker.undoCard,
  correct: t.tracker.undoCorrection,
};

export const rulesWords = ({ firstLevel, lastLevel, lives, stars, deckSize }: Rules): string =>
  [
    t.common.levels({ count: lastLevel - firstLevel + 1 }),
    t.common.lives({ count: lives }),
    t.common.stars({ count: stars }),
    t.common.cards({ count: deckSize }),
  ].join(' · ');

/** Empty at a level that is played face up. */
export function faceDownWords({ rules, level }: Score): string {
  const piles = faceDownPiles(rules.mode, level);
  const [first] = piles;
  if (!first) return '';
  const some = piles.length < MODES[rules.mode].piles.length;
  return some ? t.tracker.playPileFaceDown({ pile: first }) : t.tracker.playFaceDown();
}

/** With real cards, the players do the checking. */
export function checkingWords(score: Score): string {
  const faceDown = faceDownWords(score);
  const check = score.rules.oneLifePerLevel ? t.tracker.checkOneLife : t.tracker.checkEachMistake;
  return faceDown && sentences(faceDown, check());
}

/** The faces of a card that came too late, and of the one that it belonged under. */
export const lowerAndTop = ({ piles }: Notes, lower: Card): { lower: number; top: number } => ({
  lower: faceOf(lower),
  top: faceOf(piles[pileOf(lower)].at(-1) ?? 0),
});

export function recordedWords({ action, seats }: Recorded, all: readonly RoomSeat[]): string {
  const who = { names: formatList(seats.map((seat) => nameOf(all, seat))), count: seats.length };
  switch (action.type) {
    case 'completeLevel':
      return t.tracker.didComplete(who);
    case 'loseLife':
      return t.tracker.didLoseLife(who);
    case 'useStar':
      return t.tracker.didUseStar(who);
    case 'card':
      return t.tracker.didType({ ...who, card: faceOf(action.card) });
    case 'dismissLower':
    case 'replaceTop':
      return t.tracker.didCallTypo(who);
    case 'forgive':
      return t.tracker.didForgive(who);
    case 'undo':
      return t.tracker.didUndo(who);
    case 'correct':
      return t.tracker.didCorrect(who);
    case 'countIn':
      return t.tracker.didCountIn(who);
    case 'stop':
      return t.tracker.didStop(who);
    case 'setPlayers':
    case 'setOptions':
      return t.tracker.didSetUp(who);
    case 'newGame':
      return t.tracker.didEnd(who);
    default:
      return t.tracker.didStart(who);
  }
}
