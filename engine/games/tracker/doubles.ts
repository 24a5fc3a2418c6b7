import type { SeatId } from '../../room/view';
import { MAX_PLAYERS } from '../mind/rules/modes';
import type { Remembered, TrackerAction } from './schemas';

/** Too soon to have noticed the other press and to mean a second event. */
const SAME_MOMENT_MS = 600;
const MEMORY = 64;

/** Those that would count twice. The rest set a figure or a phase, so repeating is harmless. */
const COUNTED: TrackerAction['type'][] = ['completeLevel', 'loseLife', 'useStar', 'card', 'undo'];

/** One seat's press. */
export interface Entry {
  action: TrackerAction;
  seat: SeatId;
  /** The revision that its player was seeing. */
  seen: number;
  at: number;
}

const eventOf = (action: TrackerAction): string | number =>
  action.type === 'card' ? action.card : action.type;

/**
 * The event that this press records over again, if any. A seat can double each event only once,
 * so its next press is a new event.
 */
export function doubleOf(
  recent: readonly Remembered[],
  { action, seat, seen, at }: Entry,
): Remembered | undefined {
  return recent.find(
    (first) =>
      eventOf(first.action) === eventOf(action) &&
      !first.seats.includes(seat) &&
      (first.revision > seen || (first.at !== null && Math.abs(at - first.at) <= SAME_MOMENT_MS)),
  );
}

export function addWitness(first: Remembered, seat: SeatId): void {
  first.seats = [...first.seats, seat].slice(-MAX_PLAYERS);
}

export function remember(
  recent: Remembered[],
  { action, seat, at }: Entry,
  revision: number,
): void {
  if (!COUNTED.includes(action.type)) return;
  recent.push({ action, seats: [seat], revision, at });
  if (recent.length > MEMORY) recent.shift();
}
