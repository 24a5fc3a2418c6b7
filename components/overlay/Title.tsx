import type { JSX } from 'preact';
import type { GameView, PublicView } from '../../engine/room/view';
import { TableTitle } from '../ui/TableTitle';
import { useShown } from './turning';

function GameTitle({ table, game }: { table: PublicView; game: GameView }): JSX.Element {
  return <TableTitle table={table} shownLevel={useShown(table, game).score.level} />;
}

/** The next level's number would tell how a reveal ends. */
export function Title({ table }: { table: PublicView }): JSX.Element {
  return table.game ? <GameTitle table={table} game={table.game} /> : <TableTitle table={table} />;
}
