import type { RoomSeat } from '../../../engine/room/view';
import { seatOf } from '../../ui/words';
import type { Shown } from '../controls';

/** `x` runs from -1 to 1 along the table's far side. */
export interface Place {
  seat: RoomSeat;
  x: number;
}

/** The others, from left to right in the order in which they play after this player. */
export function farSide({ table, board: { players }, me }: Shown): Place[] {
  const mine = players.findIndex(({ seat }) => seat === me);
  const others = [...players.slice(mine + 1), ...players.slice(0, Math.max(0, mine))].flatMap(
    ({ seat }) => seatOf(table.seats, seat) ?? [],
  );
  return others.map((seat, index) => ({ seat, x: (2 * index + 1) / others.length - 1 }));
}
