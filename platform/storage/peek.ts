import { get, type UseStore } from 'idb-keyval';
import type { DatedSave } from '../../engine/client/saves/unfinished';

/** A key's readable records. It changes nothing, since the store may be another tab's. */
export async function peekRecords(key: string, store: UseStore): Promise<DatedSave[]> {
  const stored = await get(key, store);
  if (stored === undefined) return [];
  // Checking a save takes every game's engine, which a first visit needn't wait for.
  const { readable } = await import('./saves');
  return readable([stored].flat());
}
