import type { JSX } from 'preact';
import type { GameView, PublicView } from '../../engine/room/view';
import { TypedPiles } from '../tracker/Tally';
import { Piles } from '../ui/Piles';
import { Lives, Stars } from '../ui/Tokens';
import { useShown } from './turning';

function DealtGlance({ table, game }: { table: PublicView; game: GameView }): JSX.Element {
  const { moves, lives, stars } = useShown(table, game);
  return (
    <div class="hud-glance">
      <Piles game={{ ...game, moves }} small />
      <Lives value={game.lives} shown={lives} />
      <Stars value={game.stars} shown={stars} />
    </div>
  );
}

/** All that a collapsed overlay shows. */
export function Glance({ table }: { table: PublicView }): JSX.Element | null {
  if (table.game) return <DealtGlance table={table} game={table.game} />;
  const { score, notes } = table.tracker ?? {};
  if (!score || !notes) return null;
  return (
    <div class="hud-glance">
      <TypedPiles game={{ score, notes }} small />
      <Lives value={score.lives} />
      <Stars value={score.stars} />
    </div>
  );
}
