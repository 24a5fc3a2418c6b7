import type { JSX } from 'preact';
import type { PublicView } from '../../engine/room/view';
import { ProblemNotice } from '../home/ProblemNotice';
import { Shelf } from '../home/Shelf';
import { useShell } from '../shell';
import { TopBar } from '../table/TopBar';
import { Waiting } from '../table/Waiting';
import { Invitation } from './Invitation';
import { LockSwitch } from './LockSwitch';
import { Roster, useIsHost } from './Roster';

/** What surrounds the tracker in the panel: its code, who shares it, and the way out. */
export function TrackerFrame({ table }: { table: PublicView }): JSX.Element {
  const { snapshot } = useShell();
  const isHost = useIsHost(table);
  return (
    <div class="page">
      <TopBar table={table}>
        <h1 class="wordmark">Tacit</h1>
      </TopBar>
      <ProblemNotice />
      {table.phase === 'waiting' && <Waiting table={table} />}
      {snapshot.value.shared && (
        <section class="stack">
          <h2 class="eyebrow">Shared with</h2>
          <Invitation />
          <Roster table={table} />
          {isHost && <LockSwitch locked={table.locked} />}
        </section>
      )}
      <Shelf />
    </div>
  );
}
