import { asAnyTable, gameAt } from '../../games';
import { tableOf } from '../../room/host/views';
import type { Unfinished } from '../snapshot';
import { hostFrom, type Save } from './save';

/** Beyond this many, the oldest is forgotten. */
const MAX_UNFINISHED = 5;

export interface DatedSave {
  save: Save;
  /** Milliseconds since 1970. */
  savedAt: number;
}

/** Null unless the save holds something to come back to. */
export function unfinishedOf({ save, savedAt }: DatedSave): Unfinished | null {
  // Whatever this restore might deal is never seen, so it needs no chance.
  const table = asAnyTable(
    save.role === 'guest'
      ? save.table
      : tableOf(
          hostFrom(save, () => 0),
          0,
        ),
  );
  const summary = gameAt(table).summary(table);
  const names = table.seats.map(({ name }) => name);
  const bots = table.seats.filter(({ bot }) => bot).map(({ name }) => name);
  return summary && { ...summary, code: save.code, kind: table.kind, savedAt, names, bots };
}

export const withoutTable = (kept: readonly DatedSave[], code: string): DatedSave[] =>
  kept.filter(({ save }) => save.code !== code);

const progressOf = (save: Save): number => (save.role === 'host' ? save.room : save.table).progress;

/** The furthest of each table, newest first. */
export function withUnfinished(kept: readonly DatedSave[], added: DatedSave): DatedSave[] {
  const isBehind = kept.some(
    ({ save }) => save.code === added.save.code && progressOf(save) > progressOf(added.save),
  );
  if (isBehind || !unfinishedOf(added)) return [...kept];
  return [added, ...withoutTable(kept, added.save.code)].slice(0, MAX_UNFINISHED);
}
