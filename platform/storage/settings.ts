import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Settings, settingsSchema } from '../../engine/settings';

const KEY = 'settings';
const VERSION = 1;

const storedSchema = v.pipe(v.string(), v.parseJson(), settingsSchema);

function read(text: string | null): Settings {
  const parsed = v.safeParse(storedSchema, text);
  return parsed.success ? parsed.output : v.parse(settingsSchema, {});
}

const stored = signal(localStorage.getItem(KEY));
addEventListener('storage', () => {
  stored.value = localStorage.getItem(KEY);
});

/** Live in every document of the extension or site. */
export const settings: ReadonlySignal<Settings> = computed(() => read(stored.value));

export function changeSettings(patch: Partial<Settings>): void {
  // Read afresh: another document's write may not have been announced yet.
  const text = JSON.stringify({ version: VERSION, ...read(localStorage.getItem(KEY)), ...patch });
  stored.value = text;
  localStorage.setItem(KEY, text);
}
