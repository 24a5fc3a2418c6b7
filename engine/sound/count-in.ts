import type { Cue } from './cue';

/** The shared start of the play that is coming or under way. */
export interface CountIn {
  startAt: number;
  countdownMs: number;
  pulseMs: number | null;
}

/** However long the countdown, only its last seconds are sounded. */
const COUNTED_MS = [3000, 2000, 1000];

export function countInAt(
  startAt: number | null,
  { countdownSeconds, pulseMs }: { countdownSeconds: number; pulseMs: number | null },
): CountIn | null {
  return startAt === null ? null : { startAt, countdownMs: countdownSeconds * 1000, pulseMs };
}

/** The cues still to come, `leftMs` before the start. */
export function countdownCues(leftMs: number): Cue[] {
  const cues: Cue[] = [
    ...COUNTED_MS.map((beforeMs): Cue => ({ name: 'count', afterMs: leftMs - beforeMs })),
    { name: 'start', afterMs: leftMs },
  ];
  return cues.filter(({ afterMs }) => afterMs >= 0);
}
