import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Debrief } from '../../engine/games/mind/debrief/debrief';
import { type GameRecord, isOfTheGame, isOfTheMind } from '../../engine/history/records';
import { cleared, type History, readHistory } from '../../engine/history/stored';
import type { TheGameRecord } from '../../engine/history/the-game';
import { keepDebriefs } from './debriefs';
import { local } from './web-storage';

const KEY = 'tacit.history';
const DAMAGED_PREFIX = `${KEY}.damaged.`;

const stored = signal(local.get(KEY));
const reading = computed(() => readHistory(stored.value));

addEventListener('storage', () => {
  stored.value = local.get(KEY);
});

const damagedKeys = (): string[] => local.keys().filter((key) => key.startsWith(DAMAGED_PREFIX));

export const history: ReadonlySignal<GameRecord[]> = computed(() =>
  reading.value.history.games.filter(isOfTheMind),
);
export const theGameHistory: ReadonlySignal<TheGameRecord[]> = computed(() =>
  reading.value.history.games.filter(isOfTheGame),
);

/** Some of the history can't be read. Its text is kept until the history is cleared. */
export const historyDamaged: ReadonlySignal<boolean> = computed(
  () => reading.value.damaged || damagedKeys().length > 0,
);

function save(current: History, debrief?: Debrief): void {
  local.set(KEY, JSON.stringify(current));
  stored.value = local.get(KEY);
  keepDebriefs(
    current.games.map(({ id }) => id),
    debrief,
  );
}

export function changeHistory(update: (current: History) => History, debrief?: Debrief): void {
  // Another document's write may not have been announced yet.
  const text = local.get(KEY);
  stored.value = text;
  const { history: current, damaged } = reading.peek();
  const updated = update(current);
  if (updated === current) return;
  // Text that can't be read is never overwritten unless a copy is safe.
  if (damaged && text && !local.set(DAMAGED_PREFIX + Date.now(), text)) return;
  save(updated, debrief);
}

export function clearHistory(): void {
  for (const key of damagedKeys()) local.set(key, null);
  const current = cleared(reading.peek().history);
  stored.value = null; // so that `historyDamaged` looks again, even if the text stays the same
  save(current);
}
