import type { Reward } from '../../engine/games/mind/rules/modes';
import { canPlayOnBlind } from '../../engine/games/mind/rules/score';
import type { EVENTS } from '../../engine/games/tracker/constants';
import type { TrackedGame, TrackerTable } from '../../engine/games/tracker/schemas';
import type { SeatId } from '../../engine/room/view';
import type { Words } from '../ui/words';
import { statusOf } from './status';
import { lowerAndTop, recordedWords } from './words';

export interface Control {
  label: string;
  /** The action that it sends. */
  type: (typeof EVENTS)[number] | 'countIn' | 'stop';
  kind?: 'primary' | 'danger';
  token?: Reward;
  disabled?: boolean;
}

/** What the tracker says and offers, in the panel and the overlay alike. */
export interface TrackerControls {
  game: TrackedGame | null;
  /** Nothing can be pressed while the host is away. */
  live: boolean;
  status: (Words & { tone: string }) | null;
  /** Who recorded what last. Null unless the tracker has several households. */
  recorded: string | null;
  /** What another household did, if this seat's press is waiting on its word. */
  question: string | null;
  /** The answers to a typed card that is too low. */
  lowerCard: Control[];
  rows: Control[][];
}

function lowerCardControls({ score, notes }: TrackedGame): Control[] {
  if (notes.lower === null || score.outcome) return [];
  const { lower, top } = lowerAndTop(notes, notes.lower);
  return [
    { label: 'Record the mistake', type: 'loseLife', kind: 'danger' },
    { label: `${lower} is a typo`, type: 'dismissLower' },
    { label: `${top} is a typo`, type: 'replaceTop' },
  ];
}

function scoringRows({ score }: TrackedGame, running: boolean): Control[][] {
  return [
    [
      running ? { label: 'Stop', type: 'stop' } : { label: 'Count us in', type: 'countIn' },
      { label: 'Level complete', type: 'completeLevel', kind: 'primary' },
    ],
    [
      { label: 'Lose a life', type: 'loseLife', token: 'life' },
      { label: 'Use a star', type: 'useStar', token: 'star', disabled: score.stars === 0 },
    ],
  ];
}

function endingRows({ score, notes }: TrackedGame): Control[][] {
  const again: Control = { label: 'Play again', type: 'playAgain', kind: 'primary' };
  if (canPlayOnBlind(score)) {
    return [[again, { label: 'Play on blind', type: 'playOnBlind' }]];
  }
  const rows: Control[][] = [[again]];
  if (score.outcome === 'lost' && notes.canForgive) {
    rows.push([{ label: 'Forgive the last life', type: 'forgive', token: 'life' }]);
  }
  return rows;
}

function lastRecorded({ tracker: { last }, seats }: TrackerTable): string {
  if (!last) return '';
  const words = recordedWords(last, seats);
  return last.seats.length > 1 ? `${words} It counted once.` : words;
}

export function trackerControls(table: TrackerTable, me: SeatId | null): TrackerControls {
  const { tracker, seats } = table;
  const { score, notes, phase } = tracker;
  const game = score && notes && { score, notes };
  const live = table.phase !== 'waiting';
  const asked = live && tracker.questions.find(({ seat }) => seat === me);
  const lowerCard = game ? lowerCardControls(game) : [];
  const tone = lowerCard.length > 0 ? 'mistake' : phase;
  return {
    game,
    live,
    status: game && live ? { ...statusOf(tracker, game), tone } : null,
    recorded: seats.length > 1 ? lastRecorded(table) : null,
    question: asked ? recordedWords(asked.earlier, seats) : null,
    lowerCard,
    rows: !game ? [] : game.score.outcome ? endingRows(game) : scoringRows(game, phase !== 'focus'),
  };
}
