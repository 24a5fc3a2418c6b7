import type { SeatId } from '../../room/view';

/** The host may cut short a wait for `seats`. Where it is the host who is slow, any other player may. */
export const mayGoOn = (
  seats: readonly SeatId[],
  hostSeat: SeatId,
  me: { id: SeatId; watching: boolean },
): boolean =>
  !seats.includes(me.id) && (me.id === hostSeat || (!me.watching && seats.includes(hostSeat)));
