import * as v from 'valibot';
import { cardSchema, handSchema, pileSchema } from '../games/mind/rules/schemas';
import { counter, instant, list, text } from '../schema';
import { commandSchema } from './commands';
import { MAX_BANNED, MAX_PENDING_COMMANDS, MAX_SEATS } from './limits';
import { MAX_NAME_UNITS } from './names';
import { publicViewSchema, seatEntries } from './view-schema';

export const PROTOCOL_VERSION = 1;

const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const rosterEntries = {
  /** Goes up at each takeover. */
  epoch: counter,
  /** The host's token at the broker, which a successor needs to free the code. */
  doorToken: secretSchema,
  seats: list(v.object({ ...seatEntries, key: v.nullable(secretSchema) }), MAX_SEATS),
  nextSeat: counter,
  /** The keys of removed players. */
  banned: list(secretSchema, MAX_BANNED),
};

/** What a player needs, beside the view, to reach the other guests or to succeed the host. */
export const rosterSchema = v.object({
  ...rosterEntries,
  /** `link` changes whenever that guest reconnects. */
  peers: list(v.object({ seat: counter, peer: text(64), link: counter }), MAX_SEATS),
});

const hello = v.object({
  type: v.literal('hello'),
  version: v.literal(PROTOCOL_VERSION),
  token: secretSchema,
  name: text(MAX_NAME_UNITS),
  /** The newest that this guest has known, so that it never follows a host since replaced. */
  epoch: counter,
  /** Together these tell a guest's newest connection from one that was slow to arrive. */
  session: secretSchema,
  attempt: counter,
});

/** All that every version's greeting has in common. */
const foreignHello = v.object({
  type: v.literal('hello'),
  version: v.pipe(counter, v.notValue(PROTOCOL_VERSION)),
});

/** A clock sample, a sign of life, and a promise that no command is stamped before `heardAt`. */
const pong = v.object({
  /** The ping's own time. */
  echo: instant,
  heardAt: instant,
  /** How long the reply waited for the seat's screens. */
  heldMs: v.pipe(instant, v.minValue(0)),
  /** The newest view that the seat has. */
  seen: counter,
  /** Some screen holds the hand. */
  present: v.boolean(),
});

/** Repeats every command not yet acknowledged, so that no promise or command can overtake an earlier one. */
const report = v.object({
  type: v.literal('report'),
  /** How many commands came before these. */
  after: counter,
  commands: list(v.object({ command: commandSchema, at: instant }), MAX_PENDING_COMMANDS + 1),
  pong: v.optional(pong),
});

const view = v.object({
  type: v.literal('view'),
  seq: counter,
  /** How many of this seat's commands the view reflects. */
  acked: counter,
  me: counter,
  hand: handSchema,
  table: publicViewSchema,
});

/** A played card, ahead of the view that confirms it. Only ever displayed, never judged. */
const hint = v.object({
  type: v.literal('hint'),
  run: counter,
  /** Believed from the host only. Between guests, the seat comes from the link. */
  seat: counter,
  pile: pileSchema,
  /** Null when face down. */
  card: v.nullable(cardSchema),
  /** How many cards that seat has left. */
  left: counter,
});

export const REFUSALS = [
  'full',
  'locked',
  'removed',
  'replaced',
  'updateYours',
  'updateHosts',
] as const;

const claim = v.object({
  type: v.literal('claim'),
  token: secretSchema,
  epoch: counter,
  run: counter,
});

export const messageSchema = v.variant('type', [
  // Guest to host
  report,
  hello,
  foreignHello,
  // Host to guest
  v.object({ type: v.literal('ping'), at: instant }),
  view,
  v.object({ type: v.literal('roster'), seq: counter, roster: rosterSchema }),
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS) }),
  // Either way, or guest to guest
  hint,
  v.object({ type: v.literal('bye') }),
  // Between two hosts of one code: from the one without the door, and the answer if it must yield
  claim,
  v.object({ type: v.literal('outranked'), epoch: counter }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type Hello = v.InferOutput<typeof hello>;
export type Report = v.InferOutput<typeof report>;
export type Pong = v.InferOutput<typeof pong>;
export type ViewMessage = v.InferOutput<typeof view>;
export type Hint = v.InferOutput<typeof hint>;
export type Claim = v.InferOutput<typeof claim>;
export type Roster = v.InferOutput<typeof rosterSchema>;
export type Refusal = (typeof REFUSALS)[number];
