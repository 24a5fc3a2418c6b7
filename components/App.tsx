import './styles/page.css';
import './styles/app.css';
import './frame/frame.css';
import './invite/invitation.css';
import './room/room.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { panelGameAt } from './games/panels';
import { phaseOf } from './games/phase';
import { Home } from './home/Home';
import { loadAhead } from './load-ahead';
import { useServices } from './services';
import { useTheme } from './settings/theme';
import { guardPresses } from './ui/press-guard';

export function App(): JSX.Element {
  const { table, me } = useServices().snapshot.value;
  const game = table && panelGameAt(table);
  const phase = table ? phaseOf(table, me) : 'home';
  useTheme();
  useEffect(loadAhead, []);
  // Or a lobby would open as far down as home was scrolled, past its code.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [game, table && game?.areHandsDealt?.(table)]);
  return (
    <main
      ref={guardPresses}
      class="app"
      data-phase={game?.Panel.isPending.value ? undefined : phase}
    >
      {table && game ? <game.Panel table={table} /> : <Home />}
    </main>
  );
}
