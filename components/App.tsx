import './styles/page.css';
import './styles/app.css';
import './frame/frame.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot } from '../engine/client/snapshot';
import { TrackerFrame } from './frame/TrackerFrame';
import { Home } from './home/Home';
import { Lobby } from './lobby/Lobby';
import { useServices } from './services';
import { useTheme } from './settings/theme';
import { Table } from './table/Table';

function screenFor({ table, me, hand }: Snapshot): JSX.Element {
  if (!table) return <Home />;
  if (table.kind === 'tracker') return <TrackerFrame table={table} />;
  if (!table.game) return <Lobby table={table} />;
  return <Table table={table} game={table.game} me={me} hand={hand} />;
}

export function App(): JSX.Element {
  const snapshot = useServices().snapshot.value;
  const screen = screenFor(snapshot);
  useTheme();
  // Or a lobby would open as far down as home was scrolled, past its code.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen.type]);
  return (
    <main class="app" data-phase={snapshot.table?.phase ?? 'home'}>
      {screen}
    </main>
  );
}
