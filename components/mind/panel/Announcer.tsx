import type { JSX } from 'preact';
import { isOnPile } from '../../../engine/games/mind/rules/moves';
import { waitingStatus } from '../../room/status';
import { listWords, type Words } from '../../ui/words';
import { nextGameStatus, revealStatus } from '../status';
import { endingWords, pauseWords, recapWords, returnedWords } from '../words';
import { moveWords } from './MoveCards';
import type { BoardProps } from './props';

const spoken = (words: Words | null): string => (words ? `${words.title}. ${words.detail}` : '');

function announcement({ table, game, reveal, controls, hostHasLeft }: BoardProps): string {
  if (reveal) {
    const latest = reveal.moves[reveal.turned - 1];
    if (!latest) return revealStatus(reveal).title;
    const card = moveWords(latest, table);
    return reveal.showsMistake ? `${card}. ${revealStatus(reveal).detail}` : card;
  }
  const verdict = `${spoken(pauseWords(table))} ${returnedWords(table)}`;
  if (table.phase === 'waiting') return waitingStatus(table, hostHasLeft).title;
  if (controls.main === 'stay') return nextGameStatus(table).title;
  if (game.outcome) return `${verdict} ${spoken(endingWords(game))}`;
  if (table.phase === 'countdown') return 'Everyone is ready.';
  if (table.phase === 'playing') {
    const last = game.moves.findLast(isOnPile);
    if (!last) return 'Go.';
    // Without its place in the pile, one face-down card would read the same as the one before.
    const place = last.card === null ? `Card ${game.moves.filter(isOnPile).length}, ` : '';
    return place + moveWords(last, table);
  }
  const record = game.levels.at(-1);
  const recap = record
    ? `Level ${record.level} complete. ${recapWords(record, game).join(' ')}`
    : '';
  return `${verdict} ${recap}`.trim() || `Level ${game.level} is dealt.`;
}

const VOTES = [
  ['star', 'For a star'],
  ['choosing', 'Choosing a discard'],
  ['forgive', 'For forgiving'],
] as const;

function votes({ table: { seats } }: BoardProps): string {
  return VOTES.flatMap(([vote, topic]) => {
    const names = seats.filter((seat) => seat[vote]).map((seat) => seat.name);
    return names.length ? `${topic}: ${listWords(names)}.` : [];
  }).join(' ');
}

/** For screen readers. A play interrupts, with its number first, since the next may be due at once. */
export function Announcer(props: BoardProps): JSX.Element {
  return (
    <div class="sr-only">
      <p aria-live="assertive" aria-atomic="true" data-testid="announcement">
        {announcement(props)}
      </p>
      <p aria-live="polite" aria-atomic="true">
        {votes(props)}
      </p>
    </div>
  );
}
