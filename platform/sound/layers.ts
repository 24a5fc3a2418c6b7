import type { Soundscape } from '../../engine/sound/soundscapes';

/** One held sound: a note, or with `air` a band of noise around that pitch. */
export interface Layer {
  /** See `hzOf`. */
  step: number;
  level: number;
  /** From -1 (left) to 1. A note in the centre is the ground, and never fades away. */
  pan: number;
  /** It fades in and out once in this time: a prime of its own, so that no pattern returns. */
  driftS: number;
  /** The band's Q: the higher, the more it sings. */
  air?: number;
  /** Barely there in play, and opens out in the countdown. */
  blooms?: true;
}

export const LAYERS: Record<Soundscape, readonly Layer[]> = {
  // A warm chord whose inner notes come and go.
  dusk: [
    { step: 0, level: 0.05, pan: 0, driftS: 53 },
    { step: 3, level: 0.04, pan: -0.4, driftS: 37 },
    { step: 7, level: 0.028, pan: 0.5, driftS: 29 },
    { step: 9, level: 0.014, pan: -0.6, driftS: 43 },
    { step: 11, level: 0.012, pan: 0.3, driftS: 23 },
    { step: 8, level: 0.02, pan: 0, driftS: 31, air: 1.5 },
    { step: 10, level: 0.022, pan: -0.3, driftS: 47, blooms: true },
    { step: 13, level: 0.014, pan: 0.6, driftS: 41, blooms: true },
  ],
  // Wet fingers on the rims of glasses.
  glass: [
    { step: 5, level: 0.042, pan: 0, driftS: 47 },
    { step: 8, level: 0.03, pan: 0.5, driftS: 31 },
    { step: 11, level: 0.022, pan: -0.6, driftS: 23 },
    { step: 12, level: 0.014, pan: 0.7, driftS: 41 },
    { step: 14, level: 0.009, pan: -0.4, driftS: 29 },
    { step: 15, level: 0.011, pan: 0.4, driftS: 37, blooms: true },
    { step: 18, level: 0.006, pan: -0.7, driftS: 43, blooms: true },
  ],
  // Wind and far water, with no breaking wave to count.
  shore: [
    { step: 2, level: 0.15, pan: -0.5, driftS: 31, air: 0.8 },
    { step: 7, level: 0.1, pan: 0.6, driftS: 23, air: 1 },
    { step: 14, level: 0.04, pan: -0.3, driftS: 41, air: 0.9 },
    { step: 0, level: 0.014, pan: 0, driftS: 53 },
    { step: 20, level: 0.024, pan: 0.4, driftS: 37, air: 0.8, blooms: true },
    { step: 8, level: 0.014, pan: 0, driftS: 47, blooms: true },
  ],
  // A low minor drone, as if heard under water.
  deep: [
    { step: -6, level: 0.035, pan: 0, driftS: 59 },
    { step: -1, level: 0.04, pan: 0, driftS: 43 },
    { step: 2, level: 0.036, pan: 0.4, driftS: 31 },
    { step: 4, level: 0.02, pan: -0.5, driftS: 23 },
    { step: 4, level: 0.07, pan: 0.3, driftS: 37, air: 2 },
    { step: 7, level: 0.02, pan: -0.4, driftS: 47, blooms: true },
    { step: 10, level: 0.012, pan: 0.5, driftS: 29, blooms: true },
  ],
};
