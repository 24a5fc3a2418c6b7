import './styles/page.css';
import './styles/app.css';
import './frame/frame.css';
import type { JSX } from 'preact';
import type { Snapshot } from '../engine/device/snapshot';
import { TrackerFrame } from './frame/TrackerFrame';
import { Home } from './home/Home';
import { Lobby } from './lobby/Lobby';
import { useTheme } from './settings/theme';
import { useShell } from './shell';
import { Table } from './table/Table';

function Screen({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { table, me, hand } = snapshot;
  if (!table) return <Home />;
  if (table.tracker) return <TrackerFrame table={table} />;
  if (!table.game) return <Lobby table={table} />;
  return <Table table={table} game={table.game} me={me} hand={hand} />;
}

export function App(): JSX.Element {
  const snapshot = useShell().snapshot.value;
  useTheme();
  return (
    <main class="app" data-phase={snapshot.table?.phase ?? 'home'}>
      <Screen snapshot={snapshot} />
    </main>
  );
}
