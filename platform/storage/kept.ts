import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  type Copy,
  type Kept,
  type KeptChange,
  newKept,
  readKept,
  withChange,
  writeKept,
} from '../../engine/kept/stored';
import { randomSecret } from '../../engine/random';
import { cryptoRandom } from '../random';
import { local } from './web-storage';

// In localStorage, which every tab shares and Home can read with no runtime.

const KEY = 'tacit.kept';
const DAMAGED_PREFIX = `${KEY}.damaged.`;

const stored = signal(local.get(KEY));
addEventListener('storage', () => {
  stored.value = local.get(KEY);
});

const reading = computed(() => readKept(stored.value));
/** Its secret is stored with the first table. Until then a browser has no keys that matter. */
const none = newKept(randomSecret(cryptoRandom));

export const kept: ReadonlySignal<Kept> = computed(() => reading.value.kept ?? none);
export const keptTables: ReadonlySignal<Copy[]> = computed(() => kept.value.copies);
export const keptDamaged: ReadonlySignal<boolean> = computed(() => reading.value.damaged);

function change(update: (current: Kept) => Kept): void {
  // Another document's write may not have been announced yet.
  const text = local.get(KEY);
  const { kept: current, damaged } = readKept(text);
  // Text that can't be read is never overwritten unless a copy is safe.
  if (damaged && !local.set(DAMAGED_PREFIX + Date.now(), text)) return;
  local.set(KEY, writeKept(update(current ?? none)));
  stored.value = local.get(KEY);
}

/** Moves what can't be read to a key of its own. */
export const setDamagedKeptAside = (): void => change((current) => current);

export const storeKept = (effect: KeptChange): void =>
  change((current) => withChange(current, effect));
