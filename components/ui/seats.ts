import type { PublicView, SeatView } from '../../engine/room/view';

export const playersOf = ({ seats }: PublicView): SeatView[] =>
  seats.filter((seat) => !seat.watching);

/** A player who has left stays among the seats, as a watcher who isn't here. */
export const watchersOf = ({ seats }: PublicView): SeatView[] =>
  seats.filter((seat) => seat.watching && seat.presence === 'here');
