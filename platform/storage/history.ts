import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Snapshot } from '../../engine/client/snapshot';
import { ownGame, recordOf } from '../../engine/history/own-game';
import type { GameRecord } from '../../engine/history/records';
import {
  cleared,
  type History,
  readHistory,
  withGame,
  withoutGame,
} from '../../engine/history/stored';
import { changeSettings } from './settings';

const KEY = 'tacit.history';
const ASIDE = `${KEY}.damaged.`;

const stored = signal(localStorage.getItem(KEY));
const reading = computed(() => readHistory(stored.value));

addEventListener('storage', () => {
  stored.value = localStorage.getItem(KEY);
});

const asideKeys = (): string[] => Object.keys(localStorage).filter((key) => key.startsWith(ASIDE));

export const history: ReadonlySignal<GameRecord[]> = computed(() => reading.value.history.games);

/** Some of the history can't be read. Its text is kept until the history is cleared. */
export const historyDamaged: ReadonlySignal<boolean> = computed(
  () => reading.value.damaged || asideKeys().length > 0,
);

function save(current: History): void {
  localStorage.setItem(KEY, JSON.stringify(current));
  stored.value = localStorage.getItem(KEY);
}

function change(update: (current: History) => History): void {
  // Another document's write may not have been announced yet.
  const text = localStorage.getItem(KEY);
  stored.value = text;
  const { history: current, damaged } = reading.peek();
  const updated = update(current);
  if (updated === current) return;
  if (damaged && text) localStorage.setItem(ASIDE + Date.now(), text);
  save(updated);
}

export function clearHistory(): void {
  for (const key of asideKeys()) localStorage.removeItem(key);
  const current = cleared(reading.peek().history);
  stored.value = null; // so that `historyDamaged` looks again, even if the text stays the same
  save(current);
}

/** Records each game as it ends, and takes it back if a forgive or an undo lets it go on. */
export function recordGames(snapshot: ReadonlySignal<Snapshot>): void {
  let lastSeen = '';
  snapshot.subscribe((current) => {
    const game = ownGame(current);
    if (!game) return;
    const record = recordOf(game, Date.now());
    // Play changes the snapshot many times a second, and none of that concerns storage.
    const seen = JSON.stringify(record ? [game.id, game.score] : game.id);
    if (seen === lastSeen) return;
    lastSeen = seen;
    try {
      change((current) => (record ? withGame(current, record) : withoutGame(current, game.id)));
      if (record) changeSettings({ knowsSecret: true });
    } catch (error) {
      console.error('Storage refused the history, so this game is not in it.', error);
    }
  });
}
