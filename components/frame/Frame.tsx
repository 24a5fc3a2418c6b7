import type { ComponentChildren, JSX } from 'preact';
import type { AnyTable } from '../../engine/games';
import { ProblemNotice } from '../problems/ProblemNotice';
import { Waiting } from '../room/Waiting';
import { TopBar } from './TopBar';

/** The page around a table where no cards are dealt: the lobby, a warm-up or a tracker. */
export function Frame({
  table,
  children,
}: {
  table: AnyTable;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page">
      <TopBar table={table}>
        <h1 class="wordmark">Tacit</h1>
      </TopBar>
      <ProblemNotice />
      {table.phase === 'waiting' && <Waiting table={table} />}
      {children}
    </div>
  );
}
