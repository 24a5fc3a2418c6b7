import * as v from 'valibot';
import { CODE_ALPHABET, CODE_LENGTH } from '../connection/code';
import { secretSchema } from '../room/roster';
import { merge } from './merge';
import { keptTableSchema, memberKeySchema } from './table';

const VERSION = 1;

/** In one browser. */
export const MAX_KEPT_TABLES = 12;

const copySchema = v.object({
  code: v.pipe(v.string(), v.regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`))),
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
}

const coverSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), secret: secretSchema, copies: v.array(v.unknown()) }),
);

/** Of damaged text, the tables that can still be read. */
export function readKept(stored: string | null): { kept: Kept | null; damaged: boolean } {
  const cover = v.safeParse(coverSchema, stored);
  if (!cover.success) return { kept: null, damaged: stored !== null };
  const { secret, copies: found } = cover.output;
  const copies = found.filter((copy) => v.is(copySchema, copy));
  return { kept: { secret, copies }, damaged: copies.length < found.length };
}

export const writeKept = (kept: Kept): string => JSON.stringify({ version: VERSION, ...kept });

export const findCopy = (copies: readonly Copy[], code: string | null): Copy | undefined =>
  copies.find((copy) => copy.code === code);

export const withoutCopy = (kept: Kept, code: string): Kept => ({
  ...kept,
  copies: kept.copies.filter((copy) => copy.code !== code),
});

/** It merges with what is there, which another tab may have written, and goes to the front. */
export function withCopy(kept: Kept, copy: Copy): Kept {
  const table = merge(copy.table, findCopy(kept.copies, copy.code)?.table ?? {});
  return { ...kept, copies: [{ ...copy, table }, ...withoutCopy(kept, copy.code).copies] };
}
