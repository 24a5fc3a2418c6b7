import type { ConnectionStep } from './state';

// How often the broker may be asked. A request is a socket, a fetch, a dial or a check.

const EAGER_MS = 30_000;
const RETRY_MS = [
  { until: 10_000, min: 800, max: 1200 },
  { until: EAGER_MS, min: 1600, max: 2400 },
];
const LATE_RETRY_MS = { min: 3900, max: 4500 };
/** With one request in hand and one borrowed, this makes at most 19 in any minute. */
const REQUEST_COST_MS = 3700;

const waitedMs = ({ connection, now }: ConnectionStep): number =>
  now - (connection.waitingSince ?? now);

/** Whether the wait is still young enough to be free of the budget. */
export const isEager = (step: ConnectionStep): boolean => waitedMs(step) < EAGER_MS;

/** When to try again what has just been tried. */
export function nextRetryAt(step: ConnectionStep, factor = 1): number {
  const { min, max } = RETRY_MS.find(({ until }) => waitedMs(step) < until) ?? LATE_RETRY_MS;
  return step.now + factor * (min + step.random() * (max - min));
}

/** `at`, or as much later as the budget needs. */
export const withinBudget = ({ connection }: ConnectionStep, at: number): number =>
  Math.max(at, connection.paidUntil - REQUEST_COST_MS);

export function countRequest(step: ConnectionStep): void {
  const { connection, now } = step;
  if (!isEager(step)) connection.paidUntil = Math.max(connection.paidUntil, now) + REQUEST_COST_MS;
}

/** Something new has happened, so a try is worth more than it was. */
export function restartBackoff({ connection }: ConnectionStep): void {
  connection.waitingSince = null;
  connection.paidUntil = -Infinity;
}
