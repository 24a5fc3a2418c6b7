import type { JSX } from 'preact';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { useServices } from '../services';
import { Character } from '../ui/Character';
import { seatOf } from '../ui/words';
import { JoinCard } from './JoinCard';
import { playersOf } from './seats';
import { WatchChoice } from './WatchChoice';

/** Heads a watcher's lobby. On a desktop it is a screen to share while the others arrive. */
export function WatchersLobby({ table, most }: { table: Table; most: number }): JSX.Element | null {
  const mine = seatOf(table.seats, useServices().snapshot.value.me);
  if (!mine?.watching) return null;
  const players = playersOf(table);
  const isWaiting = !mine.onlyWatches && players.length >= most;
  return (
    <div class="watchers-lobby">
      <JoinCard table={table} />
      <ul class="arrivals plain-list" aria-label={t.crowd.whoIsHere()}>
        {players.map(({ id, name, colour, presence }) => (
          <li key={id}>
            <Character colour={colour} mood={presence === 'here' ? 'calm' : 'hushed'} />
            <bdi class="clip">{name}</bdi>
          </li>
        ))}
      </ul>
      <div class="watching-note">
        <p class="muted" role="status">
          {isWaiting ? t.crowd.watchingFullTable({ most }) : t.crowd.watchingByChoice()}
        </p>
        <WatchChoice table={table} />
      </div>
    </div>
  );
}
