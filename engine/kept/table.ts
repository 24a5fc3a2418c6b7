import * as v from 'valibot';
import { cleanName, MAX_NAME_UNITS } from '../room/names';
import { secretSchema } from '../room/roster';
import { counter, list, text, whole } from '../schema';

/** Milliseconds since 1970, on the writer's clock. The bound keeps it a valid date. */
export const LAST_TIME = 8e15;
const time = whole(0, LAST_TIME);

export const memberKeySchema = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));
export const signatureSchema = v.pipe(v.string(), v.regex(/^[\w-]{86}$/));

/** One member's signed word that they let another in. */
export const voucherSchema = v.object({ by: memberKeySchema, signature: signatureSchema });
export type Voucher = v.InferOutput<typeof voucherSchema>;

const memberSchema = v.object({
  key: memberKeySchema,
  /** When they last came, or left. */
  at: time,
  name: text(MAX_NAME_UNITS + 10),
  colour: counter,
  /** The key of the seat that they last had, once they have said. */
  seat: v.nullable(secretSchema),
  /** Null for whoever kept the table. */
  voucher: v.nullable(voucherSchema),
  hasLeft: v.boolean(),
});
export type Member = v.InferOutput<typeof memberSchema>;

const resultSchema = v.object({
  id: text(32),
  at: time,
  kind: text(16),
  /** The game's own name for the rules that were played. Only games that share it are compared. */
  variant: text(40),
  /** Played with figures of the team's own, or with help. */
  isCustom: v.boolean(),
  /** Higher is better. */
  score: whole(0, 1000),
  /** The score of a win. */
  goal: whole(1, 1000),
  isWon: v.boolean(),
  players: whole(1, 100),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** How many entries each list keeps. */
export const LIMITS = {
  names: 1,
  members: 48,
  removed: 100,
  settings: 4,
  calls: 4,
  bests: 40,
  results: 200,
};

export const keptTableSchema = v.object({
  names: list(v.object({ at: time, name: text(MAX_NAME_UNITS) }), LIMITS.names),
  members: list(memberSchema, LIMITS.members),
  removed: list(v.object({ key: memberKeySchema, at: time }), LIMITS.removed),
  /** For each game, its options as JSON, which that game checks when it is given them. */
  settings: list(v.object({ kind: text(16), at: time, options: text(600) }), LIMITS.settings),
  /** The calls that it has been played from, each by the code that its address leads to. */
  calls: list(v.object({ call: text(64), at: time }), LIMITS.calls),
  bests: list(resultSchema, LIMITS.bests),
  results: list(resultSchema, LIMITS.results),
});

/** What the members of a table share. Each list runs from its greatest entry: the newest, or the best. */
export type KeptTable = v.InferOutput<typeof keptTableSchema>;

export const EMPTY_TABLE: KeptTable = {
  names: [],
  members: [],
  removed: [],
  settings: [],
  calls: [],
  bests: [],
  results: [],
};

export const MAX_TABLE_NAME_LENGTH = 32;
export const cleanTableName = (typed: string): string => cleanName(typed, MAX_TABLE_NAME_LENGTH);

export const nameOf = ({ names }: KeptTable): string => cleanTableName(names[0]?.name ?? '');

export const isRemoved = ({ removed }: KeptTable, key: string): boolean =>
  removed.some((removal) => removal.key === key);

export const membersOf = (table: KeptTable): Member[] =>
  table.members.filter(({ key, hasLeft }) => !hasLeft && !isRemoved(table, key));

export const findMember = (table: KeptTable, key: string): Member | undefined =>
  membersOf(table).find((member) => member.key === key);

/** A time for an entry that replaces `earlier`, even if the clock that wrote that one was ahead. */
export const timeAfter = (earlier: { at: number } | undefined, systemNow: number): number =>
  Math.min(LAST_TIME, Math.max(Math.round(systemNow), (earlier?.at ?? -1) + 1));
