import type { CueName } from '../../engine/sound/cue';

export interface Timbre {
  /** Higher overtones die sooner, as on a struck bar. */
  overtones: readonly (readonly [ratio: number, level: number])[];
  attackS: number;
}

export interface Note {
  timbre: Timbre;
  /** See `hzOf`. */
  step: number;
  level: number;
  /** How long it takes to die away. */
  ringS: number;
  afterS?: number;
  /** The ratio that its pitch slides to as it rings. */
  bend?: number;
}

// biome-ignore-start format: a line for each sound
const WOOD: Timbre = {
  overtones: [
    [1, 1],
    [4, 0.25],
    [9.2, 0.05],
  ],
  attackS: 0.003,
};
const BELL: Timbre = {
  overtones: [
    [1, 1],
    [2, 0.3],
    [3, 0.12],
    [5.4, 0.04],
  ],
  attackS: 0.005,
};
const FELT: Timbre = {
  overtones: [
    [1, 1],
    [2, 0.5],
    [3, 0.25],
    [4, 0.1],
  ],
  attackS: 0.012,
};
const BREATH: Timbre = {
  overtones: [
    [1, 1],
    [2, 0.25],
  ],
  attackS: 0.06,
};
// biome-ignore-end format: a line for each sound

/** The scale steps that a pile's cards climb through. */
export const CARD_STEPS = 10;

const strum = (steps: readonly number[], everyS: number, note: Omit<Note, 'step'>): Note[] =>
  steps.map((step, index) => ({ ...note, step, afterS: (note.afterS ?? 0) + index * everyS }));

export const PHRASES: Record<CueName, readonly Note[]> = {
  card: [{ timbre: WOOD, step: 5, level: 0.24, ringS: 0.9 }],
  faceDown: [{ timbre: FELT, step: 3, level: 0.22, ringS: 0.3, bend: 0.85 }],
  closeCall: strum([17, 18], 0.06, { timbre: BELL, level: 0.07, ringS: 0.6, afterS: 0.12 }),
  tightRun: strum([13, 15, 18], 0.07, { timbre: WOOD, level: 0.1, ringS: 0.7, afterS: 0.14 }),
  // The only notes that leave the scale, by sagging out of it.
  mistake: [
    { timbre: FELT, step: 4, level: 0.17, ringS: 1.1, bend: 0.84 },
    { timbre: FELT, step: 1, level: 0.19, ringS: 1.5, bend: 0.8, afterS: 0.11 },
  ],
  pause: strum([8, 5], 0.16, { timbre: BREATH, level: 0.13, ringS: 0.8 }),
  starAsked: strum([13, 16], 0.14, { timbre: BREATH, level: 0.08, ringS: 0.7 }),
  star: strum([10, 13, 15, 16, 18, 20], 0.05, { timbre: BELL, level: 0.08, ringS: 1.3 }),
  level: strum([5, 8, 10], 0.11, { timbre: BELL, level: 0.11, ringS: 1.6 }),
  reward: strum([12, 13, 15, 17], 0.09, { timbre: BELL, level: 0.09, ringS: 1.8 }),
  deal: strum([6, 7, 6, 8, 7, 9], 0.06, { timbre: WOOD, level: 0.11, ringS: 0.16 }),
  won: [
    ...strum([5, 8, 10, 12, 13, 15], 0.13, { timbre: BELL, level: 0.09, ringS: 2 }),
    ...strum([0, 3, 7, 11], 0.03, { timbre: BREATH, level: 0.08, ringS: 4.5, afterS: 0.9 }),
    { timbre: BELL, step: 17, level: 0.07, ringS: 3.5, afterS: 0.95 },
  ],
  lost: [
    ...strum([9, 7, 6], 0.36, { timbre: FELT, level: 0.1, ringS: 1.8 }),
    ...strum([-1, 2, 4], 0.02, { timbre: FELT, level: 0.07, ringS: 3.5, afterS: 1.15 }),
  ],
  backwards: strum([18, 15, 13, 20], 0.07, { timbre: BELL, level: 0.07, ringS: 0.9, afterS: 0.12 }),
  mark: strum([6, 6], 0.1, { timbre: WOOD, level: 0.13, ringS: 0.18 }),
  ownTurn: strum([10, 13], 0.13, { timbre: BELL, level: 0.11, ringS: 1.2 }),
  count: [{ timbre: FELT, step: 8, level: 0.09, ringS: 0.45 }],
  start: strum([5, 10, 13], 0, { timbre: BELL, level: 0.09, ringS: 1.5 }),
};
