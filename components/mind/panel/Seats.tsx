import './seats.css';
import { Check, Eye, Hourglass, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MindSeat, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { playersOf, watchersOf } from '../../room/seats';
import { classes } from '../../ui/classes';
import { SeatMark } from '../../ui/SeatMark';
import { count, listWords } from '../../ui/words';
import { Token } from '../pieces/Tokens';

const PER_ROW = 4;

function stateOf(seat: MindSeat, { phase }: MindTable): [string, JSX.Element] | [] {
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
  seat: MindSeat;
  table: MindTable;
  mine: boolean;
}): JSX.Element {
  const [state, badge] = stateOf(seat, table);
  const words = [
    mine ? `${seat.name} (you)` : seat.name,
    count(seat.cards, 'card'),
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

        <b class={classes('seat-cards', seat.cards ? 'held' : 'none')}>{seat.cards}</b>
        {badge && <span class="seat-badge">{badge}</span>}
        {seat.star && <Token kind="star" />}
      </div>
    </li>
  );
}

export function Seats({ table, me }: { table: MindTable; me: SeatId | null }): JSX.Element {
  const players = playersOf(table);
  const rows = Math.ceil(players.length / PER_ROW);
  return (
    <ul
      class="seats plain-list"
      aria-label="Seats"
      style={{ '--columns': Math.ceil(players.length / rows) }}
    >
      {players.map((seat) => (
        <Seat key={seat.id} seat={seat} table={table} mine={seat.id === me} />
      ))}
    </ul>
  );
}

/** Watchers get no seat on screen: one who came in mid-run would shift the table. */
export function Watchers({ table }: { table: MindTable }): JSX.Element | null {
  const names = watchersOf(table).map((seat) => seat.name);
  if (names.length === 0) return null;
  const words = `Watching: ${listWords(names)}`;
  return (
    <span class="watchers" role="img" aria-label={words} title={words}>
      <Eye size={14} /> {names.length}
    </span>
  );
}
