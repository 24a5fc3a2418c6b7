import type { Seen } from '../../../room/view';
import type { MindSeat, MindTable } from '../view';

/** All that a bot is told: what a person in its seat would see. */
export type MindSeen = Seen<MindTable>;

export const otherPlayers = ({ table, me }: MindSeen): MindSeat[] =>
  table.seats.filter((seat) => seat.id !== me && !seat.watching);

export const cardsElsewhere = (seen: MindSeen): number =>
  otherPlayers(seen).reduce((sum, seat) => sum + seat.cards, 0);
