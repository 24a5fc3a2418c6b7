import type { ReadonlySignal } from '@preact/signals';
import type { Snapshot } from '../../engine/client/snapshot';
import { gameAt } from '../../engine/games';
import { recordOf } from '../../engine/history/own-game';
import { withGame, withoutGame } from '../../engine/history/stored';
import { changeHistory } from './history';
import { changeSettings } from './settings';

// Apart from history.ts, so that a screen can read the history without loading every game's engine.

/** Records each game as it ends, and takes it back if a forgive or an undo lets it go on. */
export function recordGames(snapshot: ReadonlySignal<Snapshot>): void {
  let lastSeen = '';
  snapshot.subscribe((current) => {
    const game = current.table && gameAt(current.table).ownGame(current.table, current.me);
    if (!game) return;
    const record = recordOf(game, Date.now());
    const mind = 'score' in game ? game : null;
    // Play changes the snapshot many times a second, and none of that concerns storage.
    const seen = JSON.stringify(record ? [game.id, mind?.score] : game.id);
    if (seen === lastSeen) return;
    lastSeen = seen;
    changeHistory(
      (current) => (record ? withGame(current, record) : withoutGame(current, game.id)),
      mind?.debrief,
    );
    if (record && mind) changeSettings({ knowsSecret: true });
  });
}
