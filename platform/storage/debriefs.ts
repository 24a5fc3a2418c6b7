import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Debrief } from '../../engine/games/mind/debrief/debrief';
import { debriefText, idsThatFit, readDebrief } from '../../engine/history/debriefs';
import { EXPENDABLE_PREFIX, local } from './web-storage';

const PREFIX = `${EXPENDABLE_PREFIX}debrief.`;

const storedKeys = (): string[] => local.keys().filter((key) => key.startsWith(PREFIX));

const keys = signal(storedKeys());

addEventListener('storage', () => {
  keys.value = storedKeys();
});

/** In no order. They are parsed only when a screen asks for them. */
export const debriefs: ReadonlySignal<Debrief[]> = computed(() =>
  keys.value.flatMap((key) => readDebrief(local.get(key)) ?? []),
);

/** Keeps the debriefs of as many of these games as fit, newest first, and deletes all others. */
export function keepDebriefs(ids: readonly string[], added?: Debrief): void {
  if (added && ids.includes(added.id)) local.set(PREFIX + added.id, debriefText(added));
  const kept = idsThatFit(ids, (id) => local.get(PREFIX + id)?.length ?? 0);
  for (const key of storedKeys())
    if (!kept.includes(key.slice(PREFIX.length))) local.set(key, null);
  keys.value = storedKeys();
}
