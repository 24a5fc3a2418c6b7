import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { PublicView, SeatView } from '../../engine/room/view';
import { useIsHost, useShell } from '../shell';
import { IconButton } from '../ui/Button';
import { SeatMark } from '../ui/SeatMark';

function notesOn(seat: SeatView, table: PublicView, mine: boolean): string {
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

/** Who is at the table and how they are connected. The host can remove them. */
export function Roster({ table }: { table: PublicView }): JSX.Element {
  const { snapshot, send } = useShell();
  const { me } = snapshot.value;
  const isHost = useIsHost(table);
  const id = useId();
  return (
    <ul class="roster plain-list" aria-label="Players">
      {table.seats.map((seat) => (
        <li key={seat.id}>
          <SeatMark colour={seat.colour} />
          <div class="roster-words">
            <bdi id={`${id}-${seat.id}`} class="clip">
              {seat.name}
            </bdi>
            <span class="hint">{notesOn(seat, table, seat.id === me)}</span>
          </div>
          {isHost && seat.id !== me && (
            <IconButton
              size="small"
              label="Remove"
              aria-describedby={`${id}-${seat.id}`}
              icon={<X />}
              onClick={() => send({ type: 'remove', seat: seat.id })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
