/** One ping and its reply. */
export interface Sample {
  /** The seat's clock minus the host's, if both directions took equally long. */
  offset: number;
  roundTripMs: number;
}

/** The recent samples of one seat's clock. */
export interface Clock {
  samples: Sample[];
  /** The one with the least round trip, since it leaves the least room for error. */
  best: Sample | null;
}

const KEPT_SAMPLES = 64;
const SAMPLES_TO_TRUST = 3;
/** Covers drift and coarse timers, and is well inside the referee's window. */
const SLACK_MS = 30;

export const newClock = (): Clock => ({ samples: [], best: null });

/** `sentAt` and `repliedAt` are on the host's clock, `heardAt` on the seat's. */
export function sampleOf(
  sentAt: number,
  heardAt: number,
  heldMs: number,
  repliedAt: number,
): Sample {
  const roundTripMs = Math.max(0, repliedAt - sentAt - heldMs);
  return { offset: heardAt - sentAt - roundTripMs / 2, roundTripMs };
}

/** However lopsided the path, the true offset is within half a round trip of a sample's. */
export const rulesOut = (sample: Sample, offset: number): boolean =>
  Math.abs(sample.offset - offset) > sample.roundTripMs / 2 + SLACK_MS;

/** As a clock does over a sleep. */
export const hasJumped = ({ best }: Clock, sample: Sample): boolean =>
  best !== null && rulesOut(sample, best.offset);

export function addSample(clock: Clock, sample: Sample): void {
  if (hasJumped(clock, sample)) clock.samples = [];
  if (clock.samples.push(sample) > KEPT_SAMPLES) clock.samples.shift();
  clock.best = clock.samples.reduce((best, next) =>
    next.roundTripMs <= best.roundTripMs ? next : best,
  );
}

export const isSynced = (clock: Clock): boolean => clock.samples.length >= SAMPLES_TO_TRUST;
