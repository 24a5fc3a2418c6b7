import * as v from 'valibot';
import { SKILLS } from '../games/mind/bots/skills';
import { MAX_PLAYERS } from '../games/mind/rules/modes';
import {
  cardSchema,
  handSchema,
  levelsSchema,
  movesSchema,
  optionsSchema,
  pileSchema,
  scoreEntries,
} from '../games/mind/rules/schemas';
import { trackerViewSchema } from '../games/tracker/schemas';
import { counter, instant, list, text, whole } from '../schema';
import { MAX_SEATS } from './limits';
import { MAX_NAME_UNITS } from './names';
import { PAUSE_REASONS, type Pause, PHASES, type PublicView } from './view';

/** What the host and every screen alike know of a seat. */
export const seatEntries = {
  id: counter,
  name: text(MAX_NAME_UNITS + 10), // with room for the number that makes it unique
  colour: whole(0, MAX_PLAYERS - 1),
  bot: v.nullable(v.picklist(SKILLS)),
  watching: v.boolean(),
};

export const handsSchema = list(v.object({ seat: counter, cards: handSchema }), MAX_PLAYERS);

export const pauseSchema: v.GenericSchema<Pause> = v.object({
  reason: v.picklist(PAUSE_REASONS),
  seat: v.nullable(counter),
  moves: movesSchema,
  returned: list(counter, MAX_SEATS),
});

export const publicViewSchema: v.GenericSchema<unknown, PublicView> = v.object({
  phase: v.picklist(PHASES),
  run: counter,
  startAt: v.nullable(instant),
  settling: v.boolean(),
  pause: v.nullable(pauseSchema),
  options: optionsSchema,
  locked: v.boolean(),
  hostSeat: counter,
  seats: list(
    v.object({
      ...seatEntries,
      presence: v.picklist(['here', 'away', 'offline']),
      cards: whole(0, 100),
      ready: v.boolean(),
      star: v.boolean(),
      choosing: v.boolean(),
      forgive: v.boolean(),
      delayMs: v.nullable(counter),
      relayed: v.boolean(),
    }),
    MAX_SEATS,
  ),
  game: v.nullable(
    v.object({
      ...scoreEntries,
      id: text(32),
      faceDown: list(pileSchema, 2),
      moves: movesSchema,
      levels: levelsSchema,
      leftover: handsSchema,
      assisted: v.boolean(),
      canForgive: v.boolean(),
      canDealIn: v.boolean(),
    }),
  ),
  warmup: v.nullable(
    v.object({
      card: cardSchema,
      presses: list(v.object({ seat: counter, afterMs: v.nullable(instant) }), MAX_SEATS),
      done: v.boolean(),
    }),
  ),
  tracker: v.nullable(trackerViewSchema),
});
