import { MIN_PLAYERS } from '../mind/rules/modes';
import { DEFAULT_OPTIONS } from '../mind/rules/options';
import { addWitness, doubleOf, type Entry, remember } from './doubles';
import { changed } from './game';
import type { Change, Tracker, TrackerAction, TrackerView } from './schemas';

/** After a takeover, `from` is the old host's last view. Its undo history went with it. */
export function newTracker(from?: TrackerView): Tracker {
  return {
    revision: from ? from.revision + 1 : 0,
    players: from?.players ?? MIN_PLAYERS,
    options: from?.options ?? DEFAULT_OPTIONS,
    game: from?.score && from.notes ? { score: from.score, notes: from.notes } : null,
    pace: 'focus',
    startAt: null,
    last: null,
    past: [],
    recent: [],
  };
}

function refocus(tracker: Tracker): void {
  tracker.pace = 'focus';
  tracker.startAt = null;
}

/** Noting the pile goes on during play. Anything else means that play has stopped. */
const interrupts = ({ type }: Change): boolean =>
  type !== 'card' && type !== 'dismissLower' && type !== 'replaceTop';

function applyChange(tracker: Tracker, change: Change, now: number): boolean {
  const { game: before, revision, players, options } = tracker;
  tracker.game = changed(before, change, { gameId: `${revision}-${now}`, players, options });
  if (tracker.game === before) return false;
  tracker.past.push({ change, before });
  if (interrupts(change)) refocus(tracker);
  else if (tracker.pace === 'focus' && change.type === 'card') {
    // A team may start without the countdown.
    if (tracker.game?.notes.piles !== before?.notes.piles) tracker.pace = 'playing';
  }
  return true;
}

function undo(tracker: Tracker): boolean {
  const step = tracker.past.pop();
  if (!step) return false;
  tracker.game = step.before;
  if (interrupts(step.change)) refocus(tracker);
  return true;
}

function countIn(tracker: Tracker, now: number): boolean {
  const { game, options } = tracker;
  if (!game || game.score.outcome || tracker.pace !== 'focus') return false;
  tracker.pace = 'countdown';
  tracker.startAt = now + options.countdownSeconds * 1000;
  if (options.pulseMs !== null)
    tracker.game = { ...game, notes: { ...game.notes, assisted: true } };
  return true;
}

/** Says whether the action was possible. */
function apply(tracker: Tracker, action: TrackerAction, now: number): boolean {
  switch (action.type) {
    case 'setPlayers':
      tracker.players = action.players;
      return true;
    case 'setOptions':
      // A new pulse or length starts with a new countdown.
      refocus(tracker);
      tracker.options = action.options;
      return true;
    case 'countIn':
      return countIn(tracker, now);
    case 'stop':
      if (tracker.pace === 'focus') return false;
      refocus(tracker);
      return true;
    case 'undo':
      return undo(tracker);
    default:
      return applyChange(tracker, action, now);
  }
}

export function track(tracker: Tracker, entry: Entry, now: number): void {
  const first = doubleOf(tracker.recent, entry);
  if (first) addWitness(first, entry.seat);
  else if (apply(tracker, entry.action, now)) remember(tracker.recent, entry, tracker.revision + 1);
  else return;
  tracker.revision += 1;
  tracker.last = { action: entry.action, seats: first?.seats ?? [entry.seat] };
}

export const trackerWakeAt = (tracker: Tracker): number | null =>
  tracker.pace === 'countdown' ? tracker.startAt : null;

export function advanceTracker(tracker: Tracker, now: number): void {
  if (now < (trackerWakeAt(tracker) ?? Infinity)) return;
  tracker.pace = 'playing';
  tracker.revision += 1;
}

/** After a restore, when the saved times belong to a clock that is gone. */
export function reopenTracker(tracker: Tracker): void {
  refocus(tracker);
  for (const remembered of tracker.recent) remembered.at = null;
  tracker.revision += 1;
}

export function viewTracker(tracker: Tracker): TrackerView {
  const { revision, players, options, game, last } = tracker;
  return {
    revision,
    phase: game ? (game.score.outcome ?? tracker.pace) : 'lobby',
    players,
    options,
    score: game?.score ?? null,
    notes: game?.notes ?? null,
    last,
    undoes: tracker.past.at(-1)?.change ?? null,
  };
}
