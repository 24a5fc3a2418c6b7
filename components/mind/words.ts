import { tightRun } from '../../engine/games/mind/moments';
import { type Card, faceOf, type Pile, pileOf } from '../../engine/games/mind/rules/cards';
import type { Mode, Reward } from '../../engine/games/mind/rules/modes';
import { isOnPile, type LevelRecord, type Move } from '../../engine/games/mind/rules/moves';
import { nextReward } from '../../engine/games/mind/rules/score';
import type { GameView, MindTable } from '../../engine/games/mind/view';
import type { SeatId } from '../../engine/room/view';
import { count, listWords, nameOf, type Words } from '../ui/words';
import { isFamily } from './table';

export const MODE_LABELS: Record<Mode, string> = {
  classic: 'Classic',
  blind: 'Blind',
  extreme: 'Extreme',
};

export const PILE_NAMES: Record<Pile, string> = { up: 'rising', down: 'falling' };

/** "37", or in Extreme "12 up". */
export const cardWords = (card: Card, mode: Mode): string =>
  mode === 'extreme' ? `${faceOf(card)} ${pileOf(card)}` : `${card}`;

/** "Ada’s 12 and 15", for each player in turn. */
function whoseWords(moves: readonly Move[], { seats, game }: MindTable): string {
  const owners = [...new Set(moves.map((move) => move.seat))];
  const cardsOf = (owner: SeatId): string[] =>
    moves
      .filter((move) => move.seat === owner)
      .map(({ card }) => (card && game ? cardWords(card, game.rules.mode) : 'card'));
  return owners.map((owner) => `${nameOf(seats, owner)}’s ${listWords(cardsOf(owner))}`).join(', ');
}

/** A mistake, with no word of whose it was. */
function soCloseWords(moves: readonly Move[], { options }: MindTable): string {
  const cardsOf = (some: readonly Move[]): string =>
    listWords(some.flatMap(({ card }) => (card ? cardWords(card, options.mode) : [])));
  const skipped = moves.filter((move) => !isOnPile(move));
  return `${cardsOf(moves.filter(isOnPile))} came before ${cardsOf(skipped)}.`;
}

/** Why the table last stopped. Null for a plain deal. */
export function pauseWords(table: MindTable): Words | null {
  const { pause, seats } = table;
  if (!pause) return null;
  const who = nameOf(seats, pause.seat);
  const played = whoseWords(pause.moves.filter(isOnPile), table);
  const aside = whoseWords(
    pause.moves.filter((move) => !isOnPile(move)),
    table,
  );
  switch (pause.reason) {
    case 'deal':
      return null;
    case 'stop':
      return { title: `${who} called a stop`, detail: 'Take a breath. It costs nothing.' };
    case 'mistake':
      if (isFamily(table)) return { title: 'So close!', detail: soCloseWords(pause.moves, table) };
      return { title: 'A life is lost', detail: `${played} came before ${aside}.` };
    case 'star':
      return { title: 'A star is thrown', detail: aside && `It takes ${aside}.` };
    case 'silence':
      return { title: `${who}’s connection dropped`, detail: 'It cost no life.' };
    case 'away':
      return { title: `${who}’s screen was hidden or frozen`, detail: 'It cost no life.' };
    case 'resync':
      return { title: 'Paused to match clocks', detail: 'It cost no life.' };
    case 'left':
      return {
        title: `${who} left the game`,
        detail: aside ? `Set aside for free: ${aside}.` : 'It cost no life.',
      };
    case 'forgiven':
      return { title: 'Forgiven', detail: 'The team has its life back.' };
    case 'takeover':
      return {
        title: `${who} is now the host`,
        detail: table.game?.outcome ? '' : 'This level is dealt again.',
      };
  }
}

/** Whose presses came too late to count. */
export function returnedWords({ pause, seats }: MindTable): string {
  if (!pause?.returned.length) return '';
  const names = [...new Set(pause.returned)].map((seat) => nameOf(seats, seat));
  return `A late card went back to ${listWords(names)}, for free.`;
}

export const closeCallWords = ({ closeMs }: Move): string =>
  closeMs === undefined ? '' : `Close call, by ${closeMs} ms`;

/** A level's record holds only its last deal, and a deal that was given up may have cost more. */
export function costWords({ livesLost }: LevelRecord, { abandoned }: GameView): string {
  const lives = count(livesLost, 'life', 'lives');
  if (abandoned.livesLost === 0) return livesLost ? `It cost ${lives}.` : 'No life lost.';
  return livesLost ? `This deal cost ${lives}.` : 'This deal had no mistake.';
}

/** Empty unless the last two cards are a tight run. */
export function tightRunWords(moves: readonly Move[]): string {
  const [first, second] = tightRun(moves)?.map(({ card }) => faceOf(card ?? 0)) ?? [];
  return second ? `${first}, ${second}! Beautifully done.` : '';
}

export const clearedWords = (record: LevelRecord, game: GameView): Words => ({
  title: `Level ${record.level} complete`,
  detail: (record.faceDown.length === 0 && tightRunWords(record.moves)) || costWords(record, game),
});

export const REWARD_WORDS: Record<Reward, Words> = {
  life: { title: 'You earn a life!', detail: 'That’s room for one more slip.' },
  star: { title: 'You earn a star!', detail: 'Throw it when you’re all stuck.' },
};

export function recapWords(record: LevelRecord, game: GameView): string[] {
  const cost = costWords(record, game);
  return record.reward ? [cost, REWARD_WORDS[record.reward].title] : [cost];
}

export function dealWords(game: GameView): Words {
  const { level, rules } = game;
  if (game.isPractice) return { title: 'Practice', detail: '' };
  const title = `Level ${level}`;
  if (level === rules.lastLevel) return { title, detail: 'Complete it, and you win.' };
  const next = nextReward(game);
  if (next?.level === level) return { title, detail: `Complete it to earn a ${next.reward}.` };
  return { title, detail: `Everyone holds ${count(level, 'card')}.` };
}

export function endingWords({ outcome, level, lives, rules }: GameView): Words {
  return outcome === 'won'
    ? {
        title: 'You won!',
        detail: `Level ${level} complete, with ${count(lives, 'life', 'lives')} left.`,
      }
    : { title: 'Out of lives', detail: `You reached level ${level} of ${rules.lastLevel}.` };
}
