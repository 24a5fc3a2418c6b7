import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MindSeat, MindTable } from '../../engine/games/mind/view';
import { classes } from '../ui/classes';
import { SeatMark } from '../ui/SeatMark';
import { playersOf } from '../ui/seats';
import { Token } from '../ui/Tokens';
import { count } from '../ui/words';

function Seat({ seat, table }: { seat: MindSeat; table: MindTable }): JSX.Element {
  const missing = seat.presence !== 'here';
  const ready = seat.ready && table.phase === 'focus';
  const facts = [
    table.game && count(seat.cards, 'card'),
    missing && seat.presence,
    ready && 'ready',
    seat.star && 'wants a star',
  ];
  return (
    <li class={classes('hud-seat', ready && 'ready', missing && 'missing')}>
      <SeatMark colour={seat.colour} />
      <bdi>{seat.name}</bdi>
      <span class="sr-only">: {facts.filter(Boolean).join(', ')}</span>
      {seat.star && <Token kind="star" />}
      {missing ? <X /> : ready && <Check />}
      {table.game && (
        <span class={classes('hud-count', seat.cards === 0 && 'none')} aria-hidden="true">
          {seat.cards}
        </span>
      )}
    </li>
  );
}

/** Hidden, they keep their room, so that the buttons stay under the pointer. */
export function Seats({ table, hidden }: { table: MindTable; hidden?: boolean }): JSX.Element {
  return (
    <ul class={classes('hud-seats', hidden && 'unseen')} aria-label="Players">
      {playersOf(table).map((seat) => (
        <Seat key={seat.id} seat={seat} table={table} />
      ))}
    </ul>
  );
}
