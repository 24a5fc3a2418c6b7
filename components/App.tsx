import './styles/page.css';
import './styles/app.css';
import './frame/frame.css';
import './invite/invitation.css';
import './room/room.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { phaseOf } from './games/compact';
import { panelGameAt } from './games/panels';
import { Home } from './home/Home';
import { useServices } from './services';
import { useTheme } from './settings/theme';
import { guardPresses } from './ui/press-guard';

export function App(): JSX.Element {
  const { table, me } = useServices().snapshot.value;
  const game = table && panelGameAt(table);
  useTheme();
  // Or a lobby would open as far down as home was scrolled, past its code.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [game, table && game?.areHandsDealt?.(table)]);
  return (
    <main ref={guardPresses} class="app" data-phase={table ? phaseOf(table, me) : 'home'}>
      {table && game ? <game.Panel table={table} /> : <Home />}
    </main>
  );
}
