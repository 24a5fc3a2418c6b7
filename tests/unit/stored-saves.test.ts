import { expect, test, vi } from 'vitest';
import { isStorageRefused } from '../../platform/storage/refusal';
import { loadSaves, saveWriter } from '../../platform/storage/saves';
import { TestRoom } from './table';

/** A store is a Map here, and takes no write while it `isFull`. */
vi.mock('idb-keyval', () => ({
  get: async (key, store) => store.get(key),
  del: async (key, store) => void store.delete(key),
  async set(key, value, store) {
    if (store.isFull) throw new Error('QuotaExceededError');
    store.set(key, value);
  },
}));

async function putAside(isFull) {
  const save = new TestRoom(2).start().players[0].client.session.saved;
  const store = new Map();
  const write = saveWriter(store);
  await write({ type: 'save', save });
  store.isFull = isFull;
  await Promise.allSettled([
    write({ type: 'putAside', save }),
    write({ type: 'save', save: null }),
  ]);
  return { store, write, save };
}

test('a game that is put aside moves to the unfinished ones', async () => {
  const { store, save } = await putAside(false);
  expect([...store]).toMatchObject([['offer', [{ save }]]]);
});

test('a game that full storage has no room to put aside keeps its save', async () => {
  const { store, write, save } = await putAside(true);
  expect([...store]).toMatchObject([['save', { save }]]);
  await write({ type: 'save', save: null });
  expect(store.size).toBe(0);
});

test.each([false, true])(
  "another evening's game is listed, with storage full: %s",
  async (isFull) => {
    const save = new TestRoom(2).start().players[0].client.session.saved;
    const store = Object.assign(new Map([['save', { savedAt: 0, save }]]), { isFull });
    expect(await loadSaves(store)).toMatchObject([{ type: 'unfinished', saves: [{ save }] }]);
    expect([...store.keys()]).toEqual([isFull ? 'save' : 'offer']);
    expect(isStorageRefused.value).toBe(isFull);
  },
);
