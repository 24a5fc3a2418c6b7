import './tracker-page.css';
import type { JSX } from 'preact';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import { ScoreTitle } from '../mind/pieces/ScoreTitle';
import { TrackerBoard } from './TrackerBoard';

/** The tracker at the size of a panel or a phone. */
export function Tracker({
  snapshot,
  send,
}: {
  snapshot: Snapshot;
  send: Send;
}): JSX.Element | null {
  const { table } = snapshot;
  if (table?.kind !== 'tracker') return null;
  return (
    <section class="tracker tracker-page" aria-label="Tracker">
      <ScoreTitle table={table} />
      <TrackerBoard snapshot={snapshot} table={table} tracker={table.tracker} send={send} />
    </section>
  );
}
