import { createStore, getMany, type UseStore } from 'idb-keyval';

// IndexedDB, because localStorage holds a write back for seconds and a crash would lose it.

const PREFIX = 'tacit.';

/** It only ever rejects, although IndexedDB throws at once where site data is blocked. */
export function storeOf(profile: string, prefix = PREFIX): UseStore {
  const store = createStore(prefix + profile, 'seat');
  return async (mode, use) => store(mode, use);
}

export async function storedProfiles(): Promise<string[]> {
  const databases = await indexedDB.databases();
  return databases.flatMap(({ name }) =>
    name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
  );
}

export const DEFAULT_PROFILE = 'main';

export const KEYS = {
  secret: 'secret',
  save: 'save',
  unfinished: 'offer',
  /** Present until the player has been told of a damaged save. */
  untold: 'untold',
  damaged: (at: number): string => `damaged.${at}`,
};

/** Whether a runtime would have anything to resume, offer or say. */
export async function hasSave(store = storeOf(DEFAULT_PROFILE)): Promise<boolean> {
  const found = await getMany([KEYS.save, KEYS.unfinished, KEYS.untold], store);
  return found.some((value) => value !== undefined);
}
