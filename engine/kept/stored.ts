import * as v from 'valibot';
import { CODE_ALPHABET, CODE_LENGTH } from '../connection/code';
import { secretSchema } from '../room/roster';
import { merge } from './merge';
import { keptTableSchema, memberKeySchema } from './table';

const VERSION = 1;

/** In one browser. */
export const MAX_KEPT_TABLES = 12;

const MAX_REMOVALS = 100;

const codeSchema = v.pipe(v.string(), v.regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)));

const copySchema = v.object({
  code: codeSchema,
  /** Null for the one in the settings. */
  broker: v.nullable(v.pipe(v.string(), v.url())),
  /** This browser's key among the members. */
  me: memberKeySchema,
  table: keptTableSchema,
});
/** One browser's copy of a kept table. */
export type Copy = v.InferOutput<typeof copySchema>;

/** All that a browser holds of kept tables. */
export interface Kept {
  /** Makes its keys. It outlasts the copies, so forgetting a table doesn't undo a removal. */
  secret: string;
  copies: Copy[];
  /** The codes of the tables that it has been removed from, and so doesn't open. */
  removedFrom: string[];
}

export const newKept = (secret: string): Kept => ({ secret, copies: [], removedFrom: [] });

const coverSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    secret: secretSchema,
    copies: v.array(v.unknown()),
    removedFrom: v.array(codeSchema),
  }),
);

/** Of damaged text, the tables that can still be read. */
export function readKept(stored: string | null): { kept: Kept | null; damaged: boolean } {
  const cover = v.safeParse(coverSchema, stored);
  if (!cover.success) return { kept: null, damaged: stored !== null };
  const { secret, copies: found, removedFrom } = cover.output;
  const copies = found.filter((copy) => v.is(copySchema, copy));
  return { kept: { secret, copies, removedFrom }, damaged: copies.length < found.length };
}

export const writeKept = (kept: Kept): string => JSON.stringify({ version: VERSION, ...kept });

export const findCopy = (copies: readonly Copy[], code: string | null): Copy | undefined =>
  copies.find((copy) => copy.code === code);

export type KeptChange =
  { type: 'keep'; copy: Copy } | { type: 'forgetKept'; code: string; wasRemoved: boolean };

/** A copy merges with the one that is there, which another tab may have written, and goes first. */
export function withChange(kept: Kept, change: KeptChange): Kept {
  const { code } = change.type === 'keep' ? change.copy : change;
  const others = kept.copies.filter((copy) => copy.code !== code);
  if (change.type === 'keep') {
    const table = merge(change.copy.table, findCopy(kept.copies, code)?.table ?? {});
    return { ...kept, copies: [{ ...change.copy, table }, ...others] };
  }
  const removedFrom = [...kept.removedFrom, ...(change.wasRemoved ? [code] : [])];
  return { ...kept, copies: others, removedFrom: removedFrom.slice(-MAX_REMOVALS) };
}
