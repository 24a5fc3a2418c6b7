import './practice.css';
import type { JSX } from 'preact';
import type { MindTable } from '../../../engine/games/mind/view';
import { Frame } from '../../frame/Frame';
import { playersOf } from '../../room/seats';
import { useIsHost, useServices } from '../../services';
import { Button } from '../../ui/Button';
import { Character } from '../../ui/Character';
import { useLeadFocus } from '../../ui/lead-focus';
import { nameOf } from '../../ui/words';

export function PracticeEnd({ table }: { table: MindTable }): JSX.Element {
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
        <h2>That’s the whole game</h2>
        <p class="muted">In a real game nobody sees your cards, and nobody says a word.</p>
        {isHost ? (
          <>
            <Button
              kind="primary"
              size="big"
              data-lead
              onClick={() => send({ type: shared ? 'toLobby' : 'leave' })}
            >
              {shared ? 'Back to the lobby' : 'Done'}
            </Button>
            <Button kind="quiet" onClick={() => send({ type: 'practise' })}>
              Practise again
            </Button>
          </>
        ) : (
          <p role="status">Waiting for {nameOf(table.seats, table.hostSeat)} to go on.</p>
        )}
      </div>
    </Frame>
  );
}
