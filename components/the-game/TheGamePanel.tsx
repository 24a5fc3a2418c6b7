import type { JSX } from 'preact';
import type { TheGameTable } from '../../engine/games/the-game/view';
import { t } from '../../messages';
import { PracticeEnd } from '../table/PracticeEnd';
import { Lobby } from './lobby/Lobby';
import { Board } from './table/Board';

export function TheGamePanel({ table }: { table: TheGameTable }): JSX.Element {
  const { board } = table;
  if (!board) return <Lobby table={table} />;
  if (board.isPractice && board.outcome)
    return <PracticeEnd table={table} closing={t.theGamePractice.closing()} />;
  return <Board table={table} board={board} />;
}
