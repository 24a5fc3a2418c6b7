import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { AnyTable } from '../../engine/games';
import type { RoomSeat } from '../../engine/room/view';
import { mindTable } from '../mind/table';
import { useIsHost, useServices } from '../services';
import { Button, IconButton } from '../ui/Button';
import { SeatMark } from '../ui/SeatMark';

function notesOn(seat: RoomSeat, table: AnyTable, mine: boolean): string {
  if (seat.watching && seat.presence === 'offline') return 'left';
  const notes = [
    mine && 'you',
    seat.id === table.hostSeat && 'host',
    seat.bot && `${seat.bot} bot`,
    seat.watching && 'watching',
    seat.presence !== 'here' && seat.presence,
    seat.presence !== 'offline' && seat.delayMs !== null && `${Math.round(seat.delayMs)} ms`,
    seat.relayed && 'relayed',
  ];
  return notes.filter(Boolean).join(' · ');
}

function Row({ table, seat }: { table: AnyTable; seat: RoomSeat }): JSX.Element {
  const { snapshot, send } = useServices();
  const mine = seat.id === snapshot.value.me;
  const isHost = useIsHost(table);
  const [asking, setAsking] = useState(false);
  const id = useId();

  function remove(): void {
    // In mid-game the name, and so this row, stays.
    setAsking(false);
    send({ type: 'remove', seat: seat.id });
  }

  function dismiss(): void {
    if (seat.bot) remove();
    // Clearing an empty chair mustn't keep its friend from coming back.
    else if (!mindTable(table)?.game && seat.presence === 'offline')
      send({ type: 'goOnWithout', seat: seat.id });
    else setAsking(!asking);
  }

  return (
    <li>
      <SeatMark colour={seat.colour} />
      <div class="roster-words">
        <bdi id={id} class="clip">
          {seat.name}
        </bdi>
        <span class="hint">{notesOn(seat, table, mine)}</span>
      </div>
      {isHost && !mine && (
        <IconButton
          size="small"
          label="Remove"
          aria-describedby={id}
          icon={<X />}
          onClick={dismiss}
        />
      )}
      {asking && (
        <div class="roster-ask" role="status">
          <p class="hint">A removed player can’t come back to this table.</p>
          <Button size="small" kind="danger" onClick={remove}>
            Yes, remove
          </Button>
          <Button size="small" onClick={() => setAsking(false)}>
            Keep
          </Button>
        </div>
      )}
    </li>
  );
}

/** Who is at the table and how they are connected. The host can remove them. */
export function Roster({ table }: { table: AnyTable }): JSX.Element {
  return (
    <ul class="roster plain-list" aria-label="Players">
      {table.seats.map((seat) => (
        <Row key={seat.id} table={table} seat={seat} />
      ))}
    </ul>
  );
}
