import type { JSX } from 'preact';
import { isOnPile } from '../../../engine/games/mind/rules/moves';
import { t } from '../../../messages';
import { formatList, sentences } from '../../../messages/formats';
import { waitingStatus } from '../../room/status';
import type { Words } from '../../ui/words';
import { holdupStatus } from '../holdup';
import { nextGameStatus, revealStatus } from '../status';
import { endingWords, pauseWords, recapWords, returnedWords } from '../words';
import { moveWords } from './MoveCards';
import type { BoardProps } from './props';

const spoken = (words: Words | null): string =>
  words ? t.announce.titleThenDetail({ title: words.title, detail: words.detail }) : '';

function announcement({ table, game, reveal, controls, hostHasLeft }: BoardProps): string {
  if (reveal) {
    const latest = reveal.moves[reveal.turned - 1];
    if (!latest) return revealStatus(reveal).title;
    const card = moveWords(latest, table);
    return reveal.showsMistake
      ? t.announce.titleThenDetail({ title: card, detail: revealStatus(reveal).detail })
      : card;
  }
  const verdict = sentences(spoken(pauseWords(table)), returnedWords(table));
  if (table.phase === 'waiting') return waitingStatus(table, hostHasLeft).title;
  if (controls.main === 'stay') return nextGameStatus(table).title;
  if (game.outcome) return sentences(verdict, spoken(endingWords(game)));
  if (table.phase === 'countdown') return t.announce.allReady();
  if (table.phase === 'playing') {
    const last = game.moves.findLast(isOnPile);
    if (!last) return t.announce.go();
    // Without its place in the pile, one face-down card would read the same as the one before.
    const card = moveWords(last, table);
    return last.card === null
      ? t.announce.cardAtPlace({ place: game.moves.filter(isOnPile).length, card })
      : card;
  }
  const record = game.levels.at(-1);
  const recap = record ? [t.announce.levelComplete(record), ...recapWords(record, game)] : [];
  return sentences(verdict, ...recap) || t.announce.dealt({ level: game.level });
}

const VOTES = [
  ['star', t.announce.forStar],
  ['choosing', t.announce.choosing],
  ['forgive', t.announce.forForgiving],
] as const;

function votes({ table: { seats } }: BoardProps): string {
  return VOTES.flatMap(([vote, topic]) => {
    const names = seats.filter((seat) => seat[vote]).map((seat) => seat.name);
    return names.length ? topic({ names: formatList(names) }) : [];
  }).join(' ');
}

/** For screen readers. A play interrupts, with its number first, since the next may be due at once. */
export function Announcer(props: BoardProps): JSX.Element {
  const holdup = holdupStatus(props.table, props.me);
  return (
    <div class="sr-only">
      <p aria-live="assertive" aria-atomic="true" data-testid="announcement">
        {announcement(props)}
      </p>
      <p aria-live="polite" aria-atomic="true">
        {votes(props)}
      </p>
      <p aria-live="polite" aria-atomic="true">
        {holdup && sentences(holdup.title, holdup.detail)}
      </p>
    </div>
  );
}
