import * as v from 'valibot';
import { counter, instant, list, text, whole } from '../../schema';
import { FULL_DECK, MAX_LEVEL, MAX_PLAYERS, MIN_PLAYERS } from '../mind/rules/modes';
import { COUNTDOWN_SECONDS, PULSE_MS } from '../mind/rules/options';
import { cardSchema, optionsSchema, scoreEntries } from '../mind/rules/schemas';
import type { Tracker } from './tracker';
import {
  EVENTS,
  FIGURES,
  PILE_MEMORY,
  TRACKER_PHASES,
  type TrackerAction,
  type TrackerView,
} from './view';

const players = whole(MIN_PLAYERS, MAX_PLAYERS);

const change = v.variant('type', [
  v.object({ type: v.picklist(EVENTS) }),
  v.object({ type: v.literal('card'), card: cardSchema }),
  v.object({ type: v.literal('correct'), figure: v.picklist(FIGURES), value: whole(0, MAX_LEVEL) }),
]);

export const trackerActionSchema: v.GenericSchema<TrackerAction> = v.variant('type', [
  change,
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('countIn') }),
  v.object({ type: v.literal('stop') }),
  v.object({ type: v.literal('setPlayers'), players }),
  v.object({ type: v.literal('setOptions'), options: optionsSchema }),
]);

const score = v.object(scoreEntries);
const pile = list(cardSchema, PILE_MEMORY);
const notes = v.object({
  gameId: text(48),
  players,
  piles: v.object({ up: pile, down: pile }),
  lower: v.nullable(cardSchema),
  aside: list(cardSchema, FULL_DECK),
  reward: v.nullable(v.picklist(['star', 'life'])),
  canForgive: v.boolean(),
  assisted: v.boolean(),
});
const game = v.nullable(v.object({ score, notes }));
const recorded = v.object({ action: trackerActionSchema, seats: list(counter, MAX_PLAYERS) });

const shared = {
  revision: counter,
  players,
  options: optionsSchema,
  startAt: v.nullable(instant),
  last: v.nullable(recorded),
};

export const trackerSchema: v.GenericSchema<Tracker> = v.object({
  ...shared,
  game,
  pace: v.picklist(['focus', 'countdown', 'playing']),
  past: v.array(v.object({ change, before: game })),
  recent: v.array(v.object({ ...recorded.entries, revision: counter, at: v.nullable(instant) })),
});

export const trackerViewSchema: v.GenericSchema<TrackerView> = v.object({
  ...shared,
  phase: v.picklist(TRACKER_PHASES),
  score: v.nullable(score),
  notes: v.nullable(notes),
  countdownSeconds: whole(COUNTDOWN_SECONDS.min, COUNTDOWN_SECONDS.max),
  pulseMs: v.nullable(whole(PULSE_MS.min, PULSE_MS.max)),
  undoes: v.nullable(change),
});
