import './practice-end.css';
import type { JSX } from 'preact';
import type { Table } from '../../engine/room/view';
import { t } from '../../messages';
import { Frame } from '../frame/Frame';
import { playersOf } from '../room/seats';
import { useIsHost, useServices } from '../services';
import { Button } from '../ui/Button';
import { Character } from '../ui/Character';
import { useLeadFocus } from '../ui/lead-focus';
import { nameOf } from '../ui/words';

/** `closing` says how a real game differs. */
export function PracticeEnd({ table, closing }: { table: Table; closing: string }): JSX.Element {
  const { snapshot, send } = useServices();
  const isHost = useIsHost(table);
  const root = useLeadFocus<HTMLDivElement>('practice end');
  const { shared } = snapshot.value;
  return (
    <Frame table={table} leaveWarning={null}>
      <div ref={root} class="practice-end" tabIndex={-1}>
        <div class="practice-team">
          {playersOf(table).map(({ id, colour }) => (
            <Character key={id} colour={colour} mood="cheering" />
          ))}
        </div>
        <h2>{t.practice.end()}</h2>
        <p class="muted">{closing}</p>
        {isHost ? (
          <>
            <Button
              kind="primary"
              size="big"
              data-lead
              onClick={() => send({ type: shared ? 'toLobby' : 'leave' })}
            >
              {shared ? t.panel.toLobby() : t.practice.done()}
            </Button>
            <Button kind="quiet" onClick={() => send({ type: 'practise' })}>
              {t.practice.again()}
            </Button>
          </>
        ) : (
          <p role="status">
            {t.practice.waitingForHost({ name: nameOf(table.seats, table.hostSeat) })}
          </p>
        )}
      </div>
    </Frame>
  );
}
