import { Check, Eye, Hourglass, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PublicView, SeatView } from '../../engine/room/view';
import type { SeatId } from '../../engine/rules/moves';
import { classes } from '../ui/classes';
import { SeatMark } from '../ui/SeatMark';
import { Token } from '../ui/Tokens';
import { count } from '../ui/words';

const PER_ROW = 4;

function stateOf(seat: SeatView, { phase }: PublicView): [string, JSX.Element] | [] {
  if (seat.presence !== 'here') return [seat.presence, <WifiOff key="gone" />];
  if (seat.choosing) return ['choosing', <Hourglass key="choosing" />];
  if (seat.ready && phase === 'focus') return ['ready', <Check key="ready" />];
  return [];
}

function Seat({
  seat,
  table,
  mine,
}: {
  seat: SeatView;
  table: PublicView;
  mine: boolean;
}): JSX.Element {
  const [state, badge] = stateOf(seat, table);
  const words = [
    mine ? `${seat.name} (you)` : seat.name,
    seat.watching ? 'watching' : count(seat.cards, 'card'),
    state,
    seat.star && 'wants a star',
  ]
    .filter(Boolean)
    .join(', ');
  return (
    <li class={classes('seat', mine && 'mine', state)} title={words}>
      <span class="sr-only">{words}</span>
      <div class="seat-face" aria-hidden="true">
        <SeatMark colour={seat.colour} />
        <bdi class="clip">{seat.name}</bdi>
        {seat.watching ? (
          <Eye class="seat-cards" size={16} />
        ) : (
          <b class={classes('seat-cards', seat.cards ? 'held' : 'none')}>{seat.cards}</b>
        )}
        {badge && <span class="seat-badge">{badge}</span>}
        {seat.star && <Token kind="star" />}
      </div>
    </li>
  );
}

export function Seats({ table, me }: { table: PublicView; me: SeatId | null }): JSX.Element {
  const rows = Math.ceil(table.seats.length / PER_ROW);
  return (
    <ul
      class="seats plain-list"
      aria-label="Seats"
      style={{ '--columns': Math.ceil(table.seats.length / rows) }}
    >
      {table.seats.map((seat) => (
        <Seat key={seat.id} seat={seat} table={table} mine={seat.id === me} />
      ))}
    </ul>
  );
}
