import type { PublicView, SeatView } from '../../../room/view';
import type { Card } from '../rules/cards';
import type { SeatId } from '../rules/moves';

/** All that a bot is told: what a person in its seat would see. */
export interface Seen {
  table: PublicView;
  me: SeatId;
  hand: Card[];
}

export const otherPlayers = ({ table, me }: Seen): SeatView[] =>
  table.seats.filter((seat) => seat.id !== me && !seat.watching);

export const cardsElsewhere = (seen: Seen): number =>
  otherPlayers(seen).reduce((sum, seat) => sum + seat.cards, 0);
