import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { readSettings, type Settings, withSettings } from '../../engine/settings';
import { local } from './web-storage';

const KEY = 'settings';

const stored = signal(local.get(KEY));
addEventListener('storage', () => {
  stored.value = local.get(KEY);
});

/** Live in every document of the extension or site. */
export const settings: ReadonlySignal<Settings> = computed(() => readSettings(stored.value));

export function changeSettings(patch: Partial<Settings>): void {
  // Read afresh: another document's write may not have been announced yet.
  const text = withSettings(local.get(KEY), patch);
  local.set(KEY, text);
  stored.value = text;
}
