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

// wxt bundles its own storage library wherever it finds a variable named `storage`.
function setMakingRoom(area: Storage, key: string, text: string): void {
  try {
    area.setItem(key, text);
  } catch {
    for (const other of Object.keys(area))
      if (other.startsWith(EXPENDABLE_PREFIX)) area.removeItem(other);
    area.setItem(key, text);
  }
}

function textStore(name: 'localStorage' | 'sessionStorage'): TextStore {
  const unsaved = new Map<string, string | null>();

  /** With site data blocked, even naming the storage throws. */
  function attempt<Result>(use: (area: Storage) => Result, refused: Result): Result {
    try {
      return use(globalThis[name]);
    } catch {
      noteRefusal();
      return refused;
    }
  }

  return {
    get: (key) =>
      unsaved.has(key) ? (unsaved.get(key) ?? null) : attempt((area) => area.getItem(key), null),
    set(key, text) {
      unsaved.set(key, text);
      return attempt((area) => {
        if (text === null) area.removeItem(key);
        else setMakingRoom(area, key, text);
        return unsaved.delete(key);
      }, false);
    },
    keys: () => attempt(Object.keys, []),
  };
}

export const local = textStore('localStorage');
export const session = textStore('sessionStorage');
