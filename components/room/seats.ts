import type { MindSeat, MindTable } from '../../engine/games/mind/view';
import type { RoomSeat, Table } from '../../engine/room/view';

export const playersOf = ({ seats }: MindTable): MindSeat[] =>
  seats.filter((seat) => !seat.watching);

/** A player who has left stays among the seats, as a watcher who isn't here. */
export const watchersOf = ({ seats }: Table): RoomSeat[] =>
  seats.filter((seat) => seat.watching && seat.presence === 'here');
