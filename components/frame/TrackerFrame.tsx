import type { JSX } from 'preact';
import type { TrackerTable } from '../../engine/games/tracker/schemas';
import { useIsHost, useServices } from '../services';
import { Tracker } from '../tracker/Tracker';
import { Frame } from './Frame';
import { Invitation } from './Invitation';
import { LockSwitch } from './LockSwitch';
import { Roster } from './Roster';
import { Shelf } from './Shelf';

/** What surrounds the tracker in the panel: its code, who shares it, and the way out. */
export function TrackerFrame({ table }: { table: TrackerTable }): JSX.Element {
  const { snapshot, send } = useServices();
  const isHost = useIsHost(table);
  return (
    <Frame table={table}>
      <Tracker snapshot={snapshot.value} send={send} />
      {snapshot.value.shared && (
        <section class="stack">
          <h2 class="eyebrow">Sharing</h2>
          <Invitation />
          <Roster table={table} />
          {isHost && <LockSwitch locked={table.locked} />}
        </section>
      )}
      <Shelf />
    </Frame>
  );
}
