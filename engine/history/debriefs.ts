import * as v from 'valibot';
import { type Debrief, debriefSchema } from '../games/mind/debrief/debrief';

const VERSION = 1;

/** For all stored debriefs together: under a tenth of localStorage's five million or so. */
export const DEBRIEF_CHARACTERS = 400_000;

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), debrief: debriefSchema }),
);

export const debriefText = (debrief: Debrief): string =>
  JSON.stringify({ version: VERSION, debrief });

/** Null if it is missing, damaged or of another version. The game's record stands without it. */
export function readDebrief(stored: string | null): Debrief | null {
  const reading = v.safeParse(storedSchema, stored);
  return reading.success ? reading.output.debrief : null;
}

/** Of game ids from newest to oldest, those whose debriefs fit. */
export function idsThatFit(ids: readonly string[], lengthOf: (id: string) => number): string[] {
  let characters = 0;
  return ids.filter((id) => {
    characters += lengthOf(id);
    return characters <= DEBRIEF_CHARACTERS;
  });
}
