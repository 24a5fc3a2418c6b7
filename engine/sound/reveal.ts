const LEAD_MS = 600;
const STEP_MS = 450;
/** A tall pile is turned faster, so that it takes no longer than this. */
const LONGEST_MS = 6000;

/**
 * When a face-down card is turned, from the level's end. Screen and sound share this, so that
 * neither gives a mistake away first. An `index` of `count` is the moment of the verdict.
 */
export const turnAtMs = (index: number, count: number): number =>
  LEAD_MS + index * Math.min(STEP_MS, LONGEST_MS / count);
