import { del, get, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { ClientEvent } from '../../engine/client/events';
import { EVENING_MS, type Save, saveSchema, unfinishedOf } from '../../engine/client/save';
import { randomSecret } from '../../engine/random';
import { cryptoRandom } from '../random';
import { KEYS } from './store';

const recordSchema = v.object({ savedAt: v.number(), save: saveSchema });
type SaveRecord = v.InferOutput<typeof recordSchema>;

export async function loadSecret(store: UseStore): Promise<string> {
  const stored = await get(KEYS.secret, store);
  if (typeof stored === 'string') return stored;
  const secret = randomSecret(cryptoRandom);
  await set(KEYS.secret, secret, store);
  return secret;
}

/** A record that can't be read is moved to a key of its own, where nothing overwrites it. */
async function readRecord(key: string, store: UseStore): Promise<SaveRecord | null> {
  const stored = await get(key, store);
  if (stored === undefined) return null;
  const parsed = v.safeParse(recordSchema, stored);
  if (parsed.success) return parsed.output;
  await set(KEYS.damaged(Date.now()), stored, store);
  await set(KEYS.untold, true, store);
  await del(key, store);
  return null;
}

/** The save in use, if it can be read. It changes nothing, since the store may be another tab's. */
export async function peekSave(store: UseStore): Promise<SaveRecord | null> {
  const parsed = v.safeParse(recordSchema, await get(KEYS.save, store));
  return parsed.success ? parsed.output : null;
}

export const writeSave = (save: Save | null, store: UseStore): Promise<void> =>
  save ? set(KEYS.save, { savedAt: Date.now(), save }, store) : del(KEYS.save, store);

/** Takes the save out of use. If it holds a game to finish, it becomes the offer. */
export async function shelveSave(store: UseStore): Promise<ClientEvent | null> {
  const record = await readRecord(KEYS.save, store);
  const isWorthKeeping = record && unfinishedOf(record.save, record.savedAt);
  if (isWorthKeeping) await set(KEYS.offer, record, store);
  await del(KEYS.save, store);
  return isWorthKeeping ? { type: 'offer', ...record } : null;
}

/** What is stored, as the events that tell a client of it. An invite outranks another table's save. */
export async function loadSaves(store: UseStore, invitedTo?: string): Promise<ClientEvent[]> {
  const events: ClientEvent[] = [];
  const current = await readRecord(KEYS.save, store);
  if (current) {
    const { save, savedAt } = current;
    const isWanted = Date.now() - savedAt < EVENING_MS && save.code === (invitedTo ?? save.code);
    if (isWanted) events.push({ type: 'restore', save });
    else await shelveSave(store);
  }
  const offer = await readRecord(KEYS.offer, store);
  if (offer) events.push({ type: 'offer', ...offer });
  if (await get(KEYS.untold, store)) events.push({ type: 'storageFault', problem: 'saveDamaged' });
  return events;
}
