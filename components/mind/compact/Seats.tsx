import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MindSeat, MindTable } from '../../../engine/games/mind/view';
import { t } from '../../../messages';
import { commaList } from '../../../messages/formats';
import { playersOf } from '../../room/seats';
import { Character } from '../../ui/Character';
import { classes } from '../../ui/classes';
import { Token } from '../pieces/Tokens';

function Seat({ seat, table }: { seat: MindSeat; table: MindTable }): JSX.Element {
  const missing = seat.presence !== 'here';
  const ready = seat.ready && table.phase === 'focus';
  const facts = [
    table.game && t.common.cards({ count: seat.cards }),
    (missing || ready) && t.panel.seatState({ state: missing ? seat.presence : 'ready' }),
    seat.star && t.panel.seatWantsStar(),
  ];
  return (
    <li class={classes('compact-seat', ready && 'ready', missing && 'missing')}>
      <Character colour={seat.colour} mood={seat.ready ? 'focused' : 'calm'} />
      <bdi>{seat.name}</bdi>
      <span class="sr-only">: {commaList(facts)}</span>
      {seat.star && <Token kind="star" />}
      {missing ? <X /> : ready && <Check />}
      {table.game && (
        <span class={classes('compact-count', seat.cards === 0 && 'none')} aria-hidden="true">
          {seat.cards}
        </span>
      )}
    </li>
  );
}

/** Hidden, they keep their room, so that the buttons stay under the pointer. */
export function Seats({ table, hidden }: { table: MindTable; hidden?: boolean }): JSX.Element {
  return (
    <ul class={classes('compact-seats', hidden && 'unseen')} aria-label={t.room.players()}>
      {playersOf(table).map((seat) => (
        <Seat key={seat.id} seat={seat} table={table} />
      ))}
    </ul>
  );
}
