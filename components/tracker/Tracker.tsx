import './tracker-page.css';
import type { JSX } from 'preact';
import type { Send, Snapshot } from '../../engine/client/snapshot';
import { t } from '../../messages';
import { TrackerBoard } from './TrackerBoard';
import { TrackerTitle } from './TrackerTitle';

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
    <section class="tracker tracker-page" aria-label={t.tracker.title()}>
      <TrackerTitle tracker={table.tracker} />
      <TrackerBoard snapshot={snapshot} table={table} tracker={table.tracker} send={send} />
    </section>
  );
}
