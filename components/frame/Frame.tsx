import type { ComponentChildren, JSX } from 'preact';
import { CallInView } from '../float/CallInView';
import { ProblemNotice } from '../problems/ProblemNotice';
import type { LeaveProps } from '../room/Leave';
import { Waiting } from '../room/Waiting';
import { TopBar } from './TopBar';

/** The page around a table where no cards are dealt: the lobby, a warm-up or a tracker. */
export function Frame({
  table,
  leaveWarning,
  children,
}: LeaveProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="page">
      <TopBar table={table} leaveWarning={leaveWarning}>
        <h1 class="wordmark">Tacit</h1>
      </TopBar>
      <ProblemNotice />
      {table.phase === 'waiting' && <Waiting table={table} />}
      {table.phase === 'lobby' && <CallInView />}
      {children}
    </div>
  );
}
