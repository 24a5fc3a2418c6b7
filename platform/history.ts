import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ownGame, recordOf } from '../engine/debrief/ending';
import type { GameRecord } from '../engine/debrief/history';
import {
  cleared,
  type Logbook,
  readLogbook,
  withGame,
  withoutGame,
} from '../engine/debrief/logbook';
import type { Snapshot } from '../engine/device/snapshot';
import { changeSettings } from './settings';

const KEY = 'tacit.history';
const ASIDE = `${KEY}.damaged.`;

const stored = signal(localStorage.getItem(KEY));
const reading = computed(() => readLogbook(stored.value));

addEventListener('storage', () => {
  stored.value = localStorage.getItem(KEY);
});

const asideKeys = (): string[] => Object.keys(localStorage).filter((key) => key.startsWith(ASIDE));

export const history: ReadonlySignal<GameRecord[]> = computed(() => reading.value.logbook.games);

/** Some of the history can't be read. Its text is kept until the history is cleared. */
export const historyDamaged: ReadonlySignal<boolean> = computed(
  () => reading.value.damaged || asideKeys().length > 0,
);

function save(logbook: Logbook): void {
  localStorage.setItem(KEY, JSON.stringify(logbook));
  stored.value = localStorage.getItem(KEY);
}

function change(update: (logbook: Logbook) => Logbook): void {
  // Another document's write may not have been announced yet.
  const text = localStorage.getItem(KEY);
  stored.value = text;
  const { logbook, damaged } = reading.peek();
  const updated = update(logbook);
  if (updated === logbook) return;
  if (damaged && text) localStorage.setItem(ASIDE + Date.now(), text);
  save(updated);
}

export function clearHistory(): void {
  for (const key of asideKeys()) localStorage.removeItem(key);
  const logbook = cleared(reading.peek().logbook);
  stored.value = null; // so that `historyDamaged` looks again, even if the text stays the same
  save(logbook);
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
      change((logbook) => (record ? withGame(logbook, record) : withoutGame(logbook, game.id)));
      if (record) changeSettings({ knowsSecret: true });
    } catch (error) {
      console.error('Storage refused the history, so this game is not in it.', error);
    }
  });
}
