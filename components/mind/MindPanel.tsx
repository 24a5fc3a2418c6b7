import type { JSX } from 'preact';
import type { MindTable } from '../../engine/games/mind/view';
import { Lobby } from './lobby/Lobby';
import { Board } from './panel/Board';

export function MindPanel({ table }: { table: MindTable }): JSX.Element {
  return table.game ? <Board table={table} game={table.game} /> : <Lobby table={table} />;
}
