import type { ComponentChildren, JSX } from 'preact';
import type { AnyTable } from '../../engine/games';
import { ProblemNotice } from './ProblemNotice';
import { TopBar } from './TopBar';
import { Waiting } from './Waiting';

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
