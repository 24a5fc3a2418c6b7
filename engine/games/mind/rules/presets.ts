import type { InferOutput } from 'valibot';
import { FULL_DECK } from './modes';
import type { setupSchema } from './schemas';

export const PRESET_NAMES = ['standard', 'short', 'family'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export type Setup = InferOutput<typeof setupSchema>;

type Row = readonly [levels: number, lives: number, stars: number];

/** One row for each table size, from two players to sixteen. Tuned with `npm run win-rates`. */
const PRESETS: Record<Preset, { deckSize: number; rows: readonly Row[] }> = {
  standard: {
    deckSize: FULL_DECK,
    rows: [
      [12, 2, 1],
      [10, 3, 1],
      [8, 4, 1],
      [6, 4, 1],
      [6, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
    ],
  },
  short: {
    deckSize: FULL_DECK,
    rows: [
      [6, 2, 1],
      [5, 3, 1],
      [5, 4, 1],
      [5, 4, 1],
      [5, 4, 1],
      [4, 4, 1],
      [4, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
      [3, 4, 1],
    ],
  },
  family: {
    deckSize: 50,
    rows: [
      [6, 5, 2],
      [5, 5, 2],
      [4, 5, 2],
      [3, 5, 2],
      [3, 5, 2],
      [3, 5, 2],
      [3, 5, 2],
      [3, 5, 3],
      [3, 5, 3],
      [3, 5, 3],
      [3, 5, 3],
      [2, 5, 2],
      [2, 5, 2],
      [2, 5, 2],
      [2, 5, 2],
    ],
  },
};

export function presetSetup(preset: Preset, players: number): Setup {
  const { deckSize, rows } = PRESETS[preset];
  const row = rows[players - 2];
  if (!row) throw new RangeError(`No setup for ${players} players`);
  const [lastLevel, lives, stars] = row;
  return { deckSize, firstLevel: 1, lastLevel, lives, stars };
}
