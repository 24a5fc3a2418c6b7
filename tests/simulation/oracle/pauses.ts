import type { Computer } from '../world/computer';
import type { TruePress } from './rulebook';

// Whether somebody missed something, which alone may pause a table.

export interface Hiccup {
  kind: 'dropout' | 'freeze' | 'stall' | 'hiding';
  computer: Computer;
  from: number;
  to: number;
}

export const UNSEEN_MS = 1500;
/** After a hiccup: what it held is delivered, and the next ping is answered. */
const CATCH_UP_MS = 350;
/** The host knows that a card was seen only from the reply to its next ping. */
const PING_MS = 250;
const RECOVERY_MS = 500;

export interface PausedRun {
  startAt: number;
  pausedAt: number;
  presses: TruePress[];
  /** The cards out of order, and the face-down ones that might be. */
  risky: TruePress[];
  /** The longest round trip at the table. */
  lagMs: number;
}

/** What was missed through this hiccup, if anything. */
export function missedThrough({ kind, computer, from, to }: Hiccup, run: PausedRun) {
  const { startAt, pausedAt, presses, risky, lagMs } = run;
  const isBetween = (first: number, last: number) => (press: TruePress) =>
    press.trueAt >= first && press.trueAt <= last;
  if (kind === 'hiding') {
    const slackMs = 2 * lagMs + 200;
    const isDuring = isBetween(from - slackMs, to + RECOVERY_MS + slackMs);
    return risky.some(isDuring) ? 'a card that a hidden hand could not answer' : null;
  }
  // Every seat must acknowledge a start, or a correction to it, in time.
  if (pausedAt < startAt) return to > startAt - 2000 - lagMs ? 'a start not acknowledged' : null;
  const held = presses.filter(
    isBetween(from - 2 * lagMs - PING_MS, to + CATCH_UP_MS + lagMs - UNSEEN_MS),
  );
  const isUnseen = held.some(({ seat }) => kind === 'dropout' || seat === computer.seat);
  return isUnseen ? 'a card unseen for 1.5 s' : null;
}
