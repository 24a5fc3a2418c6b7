import { computed, type ReadonlySignal } from '@preact/signals';
import type { Snapshot } from '../engine/client/snapshot';
import { Guide, History, Settings } from './frame/pages';
import { PANEL_GAMES, panelGameAt } from './games/panels';

/** Long enough for the first screen to have the machine and the line to itself. */
const AFTER_FIRST_SCREEN_MS = 200;

/** A screen that opens at a table fetches its game beside its language, and not after it. */
export function loadGameAt(snapshot: ReadonlySignal<Snapshot | null>): void {
  const part = computed(() => {
    const table = snapshot.value?.table;
    return table && panelGameAt(table).Panel;
  });
  part.subscribe((panel) => void panel?.load());
}

/** Fetches what is one press from home, so that it opens at once, and with no connection. */
export function loadAhead(): void {
  const parts = [...Object.values(PANEL_GAMES).map(({ Panel }) => Panel), Guide, History, Settings];
  setTimeout(() => {
    for (const part of parts) void part.load();
  }, AFTER_FIRST_SCREEN_MS);
}
