import * as v from 'valibot';
import { counter, instant, list, whole } from '../../../schema';
import { FULL_DECK, MAX_LEVEL, MAX_LIVES, MAX_STARS, MODE_NAMES } from './modes';
import { type LevelRecord, MOVE_KINDS, type Move } from './moves';
import { COUNTDOWN_SECONDS, type Options, PULSE_MS, type Rules } from './options';
import { PRESET_NAMES } from './presets';

export const cardSchema = v.pipe(whole(-FULL_DECK / 2, FULL_DECK), v.notValue(0));
export const pileSchema = v.picklist(['up', 'down']);
export const levelSchema = whole(1, MAX_LEVEL);
export const handSchema = list(cardSchema, MAX_LEVEL);

const setup = v.object({
  deckSize: whole(2, FULL_DECK),
  firstLevel: levelSchema,
  lastLevel: levelSchema,
  lives: whole(1, MAX_LIVES),
  stars: whole(0, MAX_STARS),
});

export const optionsSchema: v.GenericSchema<Options> = v.object({
  mode: v.picklist(MODE_NAMES),
  preset: v.picklist(PRESET_NAMES),
  custom: v.partial(setup),
  oneLifePerLevel: v.boolean(),
  countdownSeconds: whole(COUNTDOWN_SECONDS.min, COUNTDOWN_SECONDS.max),
  pulseMs: v.nullable(whole(PULSE_MS.min, PULSE_MS.max)),
});

export const rulesSchema: v.GenericSchema<Rules> = v.object({
  ...setup.entries,
  mode: v.picklist(MODE_NAMES),
  oneLifePerLevel: v.boolean(),
});

export const scoreEntries = {
  rules: rulesSchema,
  level: levelSchema,
  lives: whole(0, MAX_LIVES),
  stars: whole(0, MAX_STARS),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
};

export const moveEntries = {
  seat: counter,
  pile: pileSchema,
  card: v.nullable(cardSchema),
  kind: v.picklist(MOVE_KINDS),
  atMs: instant,
  closeMs: v.optional(counter),
};

export const movesSchema: v.GenericSchema<Move[]> = list(v.object(moveEntries), FULL_DECK);

export const levelsSchema: v.GenericSchema<LevelRecord[]> = list(
  v.object({
    level: levelSchema,
    moves: movesSchema,
    faceDown: list(pileSchema, 2),
    livesLost: counter,
    reward: v.nullable(v.picklist(['star', 'life'])),
  }),
  MAX_LEVEL,
);
