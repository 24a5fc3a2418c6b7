import type { RoomSeat, SeatId } from '../../engine/room/view';
import { t } from '../../messages';
import { formatList } from '../../messages/formats';

export const seatOf = <Seat extends Pick<RoomSeat, 'id'>>(
  seats: readonly Seat[],
  id: SeatId | null,
): Seat | undefined => seats.find((seat) => seat.id === id);

/** A seat may be gone from the table while its cards are still on show. */
export const nameOf = (
  seats: readonly Pick<RoomSeat, 'id' | 'name'>[],
  id: SeatId | null,
): string => seatOf(seats, id)?.name ?? t.common.unknownPlayer();

export interface Words {
  title: string;
  detail: string;
}

/** Names, while they fit on one line. */
export const whoWords = (seats: readonly RoomSeat[]): string =>
  seats.length > 2
    ? t.common.players({ count: seats.length })
    : formatList(seats.map((seat) => seat.name));

/** A title and its detail, in a table that outlasts a change of language. */
export interface Wording {
  title(): string;
  detail(): string;
}

export const say = ({ title, detail }: Wording): Words => ({ title: title(), detail: detail() });
