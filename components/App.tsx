import './styles/page.css';
import './styles/app.css';
import './frame/frame.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot } from '../engine/client/snapshot';
import { Home } from './home/Home';
import { Lobby } from './mind/lobby/Lobby';
import { Board } from './mind/panel/Board';
import { useServices } from './services';
import { useTheme } from './settings/theme';
import { TrackerPanel } from './tracker/TrackerPanel';
import { guardPresses } from './ui/press-guard';

function screenFor({ table, me, hand }: Snapshot): JSX.Element {
  if (!table) return <Home />;
  if (table.kind === 'tracker') return <TrackerPanel table={table} />;
  if (!table.game) return <Lobby table={table} />;
  return <Board table={table} game={table.game} me={me} hand={hand} />;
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
    <main ref={guardPresses} class="app" data-phase={snapshot.table?.phase ?? 'home'}>
      {screen}
    </main>
  );
}
