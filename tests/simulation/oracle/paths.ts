import type { Computer, Line } from '../world/computer';

// What a seat's real path and clocks entitle its player to.

/** A countdown corrects an offset that proves to be further out than this. */
const UNCORRECTED_MS = 10;
/** The host allows for this much drift, and so may let go of an old bound for a newer one. */
const DRIFT = 2e-4;
const RIGHT_CLOCKS_MS = 20;
const AGREEMENT_MS = 50;
const LONGEST_EVEN_TRIP_MS = 460;
const STEADY_JITTER_MS = 10;
/** A lost packet comes a retransmission or two late. */
const RETRANSMISSIONS_MS = 900;

export interface Path {
  /** Even and steady, and either short or with system clocks that are right. */
  isCalm: boolean;
  /** The longest that a message and its reply can take. */
  roundTripMs: number;
  /** How far the seat's clock may be misjudged. */
  allowedErrorMs: number;
  /** Whether a stamp that is out by this much would look right to any referee. */
  hides(errorMs: number): boolean;
}

const errorsOf = ({ systemErrorMs = 0, formerErrorsMs = [] }: Line) => [
  systemErrorMs,
  ...formerErrorsMs,
];

export function pathOf(host: Computer, guest: Computer): Path {
  const { now, weather, computers } = host.world;
  const driftMs = DRIFT * Math.min(now, 600_000);
  if (guest === host)
    return { isCalm: true, roundTripMs: 0, allowedErrorMs: driftMs, hides: () => false };
  const [near, far] = [host.line, guest.line];
  const [outMs, backMs] = [near.upMs + far.downMs, far.upMs + near.downMs];
  const queueMs = (near.longestQueueMs ?? 0) + (far.longestQueueMs ?? 0);
  const systemErrorsMs = errorsOf(far)
    .flatMap((farMs) => errorsOf(near).map((nearMs) => farMs - nearMs))
    .filter((ms) => Math.abs(ms) > RIGHT_CLOCKS_MS);
  const areClocksRight = systemErrorsMs.length === 0;
  const isSteady = queueMs === 0 && weather.jitterMs <= STEADY_JITTER_MS && !guest.wasBlocked;
  const isKnown = outMs <= 40 || areClocksRight;
  // A blocked path goes through another player, over that player's line twice.
  const detourMs = guest.wasBlocked
    ? Math.max(...computers.map(({ line }) => line.upMs + line.downMs)) + weather.jitterMs
    : 0;
  const lateMs = 2 * (weather.jitterMs + detourMs) + (weather.loss > 0 ? RETRANSMISSIONS_MS : 0);
  // On the server's relay, a lost packet holds up those behind it.
  const blockedMs =
    weather.loss > 0 && host.world.broker.kind === 'tacit' ? RETRANSMISSIONS_MS / 3 : 0;
  const lopsidedMs = Math.abs(outMs - backMs) + queueMs + weather.jitterMs + blockedMs;
  return {
    isCalm: outMs === backMs && isSteady && isKnown,
    roundTripMs: outMs + backMs + queueMs + lateMs,
    allowedErrorMs: lopsidedMs / 2 + driftMs + UNCORRECTED_MS,
    hides: (errorMs) =>
      systemErrorsMs.some((ms) => Math.abs(errorMs - ms) <= AGREEMENT_MS + UNCORRECTED_MS) &&
      2 * (Math.min(outMs, backMs) + Math.abs(errorMs) - UNCORRECTED_MS) <= LONGEST_EVEN_TRIP_MS,
  };
}
