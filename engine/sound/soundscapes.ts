export const SOUNDSCAPES = ['dusk', 'glass', 'shore', 'deep'] as const;
export type Soundscape = (typeof SOUNDSCAPES)[number];

/** The soundscape that a stored setting names, if there is one. */
export const soundscapeNamed = (name: string | null): Soundscape | null =>
  SOUNDSCAPES.find((known) => known === name) ?? null;
