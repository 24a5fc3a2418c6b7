import { noteRefusal } from './refusal';

/** Never throws. What the browser refuses to store lasts as long as the document. */
export interface TextStore {
  get(key: string): string | null;
  /** Null removes the key. False if the browser refused. */
  set(key: string, text: string | null): boolean;
  keys(): string[];
}

/** What is stored under such a key is deleted when anything else needs its room. */
export const EXPENDABLE_PREFIX = 'tacit.cache.';

function setMakingRoom(storage: Storage, key: string, text: string): void {
  try {
    storage.setItem(key, text);
  } catch {
    for (const other of Object.keys(storage))
      if (other.startsWith(EXPENDABLE_PREFIX)) storage.removeItem(other);
    storage.setItem(key, text);
  }
}

function textStore(name: 'localStorage' | 'sessionStorage'): TextStore {
  const unsaved = new Map<string, string | null>();

  /** With site data blocked, even naming the storage throws. */
  function attempt<Result>(use: (storage: Storage) => Result, refused: Result): Result {
    try {
      return use(globalThis[name]);
    } catch {
      noteRefusal();
      return refused;
    }
  }

  return {
    get: (key) =>
      unsaved.has(key)
        ? (unsaved.get(key) ?? null)
        : attempt((storage) => storage.getItem(key), null),
    set(key, text) {
      unsaved.set(key, text);
      return attempt((storage) => {
        if (text === null) storage.removeItem(key);
        else setMakingRoom(storage, key, text);
        return unsaved.delete(key);
      }, false);
    },
    keys: () => attempt(Object.keys, []),
  };
}

export const local = textStore('localStorage');
export const session = textStore('sessionStorage');
