// A seat's offset is its clock minus the host's. No message arrives before it is sent, so each ping
// bounds the offset from above and each reply from below, however lopsided the path.

/** What is known of an offset at one time. */
export interface Sample {
  /** On the host's clock. */
  at: number;
  least: number;
  most: number;
  /** The offset, if the two system clocks are right. */
  bySystem: number;
}

/** All that the host knows of one seat's clock. It outlasts the seat's links. */
export interface Clock {
  /** The tightest bound on each side, so that one quiet moment outlasts a later queue. */
  known: Sample | null;
  /** What the system clocks said before one was stepped, while it may yet be the truth. */
  beforeStep: number | null;
  /** The latest on the present link. */
  roundTripsMs: number[];
}

const KEPT_ROUND_TRIPS = 16;
const SAMPLES_TO_TRUST = 3;
/** Two clocks, each out by 100 parts in a million. */
const DRIFT = 2e-4;
const TIMER_STEP_MS = 1;
/** A contradiction up to this size is put down to coarse timers, and not to a jump. */
const SLACK_MS = 30;
/** System clocks confirm a measurement that is `withinMs` of theirs, and are then good to `errorMs`. */
const SYSTEM = { withinMs: 50, errorMs: 20 };
/** Bounds further apart are likelier a queue than a long way, whatever the system clocks say. */
const LONGEST_EVEN_TRIP_MS = 460;

export const newClock = (): Clock => ({ known: null, beforeStep: null, roundTripsMs: [] });

interface Reply {
  /** The ping's time on the host's clock, and on the seat's. */
  echo: number;
  heardAt: number;
  heldMs: number;
  /** The seat's system clock minus its own. */
  systemAheadMs: number;
}

export function sampleOf(reply: Reply, now: number, systemNow: number): Sample {
  const most = reply.heardAt - reply.echo;
  const least = Math.min(most, reply.heardAt + reply.heldMs - now);
  return { at: now, least, most, bySystem: systemNow - now - reply.systemAheadMs };
}

const allows = ({ least, most }: Sample, from: number, to = from): boolean =>
  from <= most + SLACK_MS && to >= least - SLACK_MS;

const clamp = (offset: number, { least, most }: Sample): number =>
  Math.min(most, Math.max(least, offset));

/**
 * Returns whether the clock has jumped, as it does over a sleep. A sleep also looks like a step of
 * the system clock, so a step counts as a jump unless the sample tells them apart.
 */
export function addSample(clock: Clock, sample: Sample): boolean {
  const known = clock.known ?? sample;
  const driftMs = (sample.at - known.at) * DRIFT;
  const [least, most] = [known.least - driftMs, known.most + driftMs];
  const stepMs = sample.bySystem - known.bySystem;
  const isStep = Math.abs(stepMs) > SYSTEM.withinMs;
  const hasJumped =
    !allows(sample, least, most) || (isStep && allows(sample, least + stepMs, most + stepMs));

  clock.known = hasJumped
    ? sample
    : { ...sample, least: clamp(least, sample), most: clamp(most, sample) };
  if (isStep) clock.beforeStep ??= known.bySystem;
  if (clock.beforeStep !== null && !allows(clock.known, clock.beforeStep)) clock.beforeStep = null;
  if (hasJumped) clock.roundTripsMs = [];
  if (clock.roundTripsMs.push(sample.most - sample.least) > KEPT_ROUND_TRIPS)
    clock.roundTripsMs.shift();
  return hasJumped;
}

export const isSynced = (clock: Clock): boolean => clock.roundTripsMs.length >= SAMPLES_TO_TRUST;

export const roundTripOf = ({ roundTripsMs }: Clock): number =>
  roundTripsMs.length > 0 ? Math.min(...roundTripsMs) : 0;

/** Halfway between the bounds, which leaves the least room for error. */
export const offsetOf = ({ least, most }: Sample): number => (least + most) / 2;

/** How far `offset` may be from the truth. */
export function doubtOf({ known, beforeStep }: Clock, offset: number): number {
  if (!known) return 0;
  const { least, most, bySystem } = known;
  const byBounds = Math.max(most - offset, offset - least) + TIMER_STEP_MS;
  const isConfirmed =
    beforeStep === null &&
    most - least <= LONGEST_EVEN_TRIP_MS &&
    Math.abs(bySystem - offsetOf(known)) <= SYSTEM.withinMs;
  return isConfirmed ? Math.min(byBounds, Math.abs(bySystem - offset) + SYSTEM.errorMs) : byBounds;
}
