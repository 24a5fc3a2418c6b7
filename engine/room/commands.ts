import * as v from 'valibot';
import { SKILLS } from '../games/mind/bots/skills';
import { cardSchema, optionsSchema, pileSchema } from '../games/mind/rules/schemas';
import { trackerActionSchema } from '../games/tracker/schemas';
import { counter } from '../schema';

const run = counter;
const seat = counter;
const skill = v.picklist(SKILLS);

/** Each names the run that its player was seeing. */
const playerActs = [
  v.object({ type: v.literal('ready'), run, ready: v.boolean() }),
  v.object({ type: v.literal('play'), run, card: cardSchema }),
  v.object({ type: v.literal('stop'), run }),
  v.object({ type: v.literal('star'), run, vote: v.picklist(['raise', 'lower', 'decline']) }),
  v.object({ type: v.literal('discard'), run, pile: pileSchema }),
  v.object({ type: v.literal('forgive'), run, agree: v.boolean() }),
  v.object({ type: v.literal('warmupPress'), run }),
  v.object({ type: v.literal('playAgain'), run }),
  v.object({ type: v.literal('playOnBlind'), run }),
  // Sent by the client, when its player may have missed part of the run.
  v.object({ type: v.literal('missed'), run }),
] as const;

const hostActs = [
  v.object({ type: v.literal('setOptions'), options: optionsSchema }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('toLobby') }),
  v.object({ type: v.literal('warmup'), on: v.boolean() }),
  v.object({ type: v.literal('addBot'), skill }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('dealIn') }),
  // A removed player stays out; one the table goes on without may come back and watch.
  v.object({ type: v.literal('remove'), seat }),
  v.object({ type: v.literal('goOnWithout'), seat }),
  v.object({ type: v.literal('handToWatcher'), seat, watcher: seat }),
  v.object({ type: v.literal('handToBot'), seat, skill }),
] as const;

const trackAct = v.object({
  type: v.literal('track'),
  /** The tracker's revision that its player was seeing. */
  seen: counter,
  action: trackerActionSchema,
});

export const commandSchema = v.variant('type', [...playerActs, ...hostActs, trackAct]);

/** What a seat asks of the table. */
export type Command = v.InferOutput<typeof commandSchema>;
export type PlayerCommand = v.InferOutput<(typeof playerActs)[number]>;
export type Play = Extract<Command, { type: 'play' }>;
export type HostCommand = v.InferOutput<(typeof hostActs)[number]>;
