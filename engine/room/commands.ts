import * as v from 'valibot';
import { counter, instant, text, whole } from '../schema';
import { MAX_PLAYERS } from './limits';
import { MAX_NAME_UNITS } from './names';
import { SKILLS } from './skills';

const seat = counter;
const skill = v.picklist(SKILLS);

/** What a seat may ask in any game. */
export const roomCommandSchema = v.variant('type', [
  v.object({ type: v.literal('rename'), name: text(MAX_NAME_UNITS) }),
  v.object({ type: v.literal('chooseColour'), colour: whole(0, MAX_PLAYERS - 1) }),
  v.object({ type: v.literal('watch'), watching: v.boolean() }),
  // Sent by the client itself: when its player may have missed something, and when they are back
  // from a spell in which they couldn't play.
  v.object({ type: v.literal('missed') }),
  v.object({ type: v.literal('wasAway'), from: instant, to: instant }),

  // The rest are the host's alone.
  v.object({ type: v.literal('addBot'), skill }),
  v.object({ type: v.literal('switchGame'), kind: text(32) }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  // A removed player stays out; one the table goes on without may come back and watch.
  v.object({ type: v.literal('remove'), seat }),
  v.object({ type: v.literal('goOnWithout'), seat }),
  v.object({ type: v.literal('handToWatcher'), seat, watcher: seat }),
  v.object({ type: v.literal('handToBot'), seat, skill }),
]);
export type RoomCommand = v.InferOutput<typeof roomCommandSchema>;

/** What a seat asks of the room or of its game. */
export interface Command {
  type: string;
}

export interface Stamped<Kind extends Command = Command> {
  command: Kind;
  /** When its player pressed, on their own clock. */
  at: number;
}
