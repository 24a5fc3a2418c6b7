import { type Keys, keysFor } from '../../kept/membership';
import { merge } from '../../kept/merge';
import {
  findCopy,
  type Kept,
  type KeptChange,
  MAX_KEPT_TABLES,
  withChange,
} from '../../kept/stored';
import { EMPTY_TABLE, type KeptTable } from '../../kept/table';
import type { Context } from '../context';
import type { Client, Session } from '../state';

export const keptAt = ({ kept }: Client, code: string): KeptTable | null =>
  (kept && findCopy(kept.copies, code)?.table) ?? null;

export const canKeepMore = ({ kept }: Client): boolean =>
  kept !== null && kept.copies.length < MAX_KEPT_TABLES;

/** A client that keeps no tables still answers a challenge, with a key that is nobody's. */
export function keysOf({ keeping, code }: Session, { kept, secret }: Client): Keys {
  keeping.keys ??= keysFor(kept?.secret ?? secret, code);
  return keeping.keys;
}

function change(effect: KeptChange, { client, effects }: Context): void {
  if (!client.kept) return;
  client.kept = withChange(client.kept, effect);
  effects.push(effect);
}

/** Adds to this browser's copy of the session's table, or starts one. */
export function addToCopy(session: Session, entries: Partial<KeptTable>, context: Context): void {
  const { client } = context;
  const { code, broker } = session;
  const before = keptAt(client, code);
  const table = merge(before ?? EMPTY_TABLE, entries);
  if (table === before) return;
  const copy = { code, broker, me: keysOf(session, client).key, table };
  change({ type: 'keep', copy }, context);
}

export function forgetCopy(code: string, why: 'left' | 'removed', context: Context): void {
  change({ type: 'forgetKept', code, wasRemoved: why === 'removed' }, context);
}

/** Storage says which tables there are. It may be a write behind on what each holds. */
export function hearStored(client: Client, stored: Kept): void {
  const copies = stored.copies.map((copy) => ({
    ...copy,
    table: merge(keptAt(client, copy.code) ?? EMPTY_TABLE, copy.table),
  }));
  client.kept = { ...stored, copies };
}
