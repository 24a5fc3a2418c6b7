import { Guide, History, Settings } from './frame/pages';
import { PANEL_GAMES } from './games/panels';

/** Long enough for the first screen to have the machine and the line to itself. */
const AFTER_FIRST_SCREEN_MS = 200;

/** Fetches what is one press from home, so that it opens at once, and with no connection. */
export function loadAhead(): void {
  const parts = [...Object.values(PANEL_GAMES).map(({ Panel }) => Panel), Guide, History, Settings];
  setTimeout(() => {
    for (const part of parts) void part.load();
  }, AFTER_FIRST_SCREEN_MS);
}
