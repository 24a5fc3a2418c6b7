import type { PublicView, SeatView } from '../room/view';
import type { Card, Pile } from '../rules/cards';
import { MODES } from '../rules/modes';
import type { SeatId } from '../rules/moves';
import type { Rules } from '../rules/options';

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

export const pilesOf = (rules: Rules): Pile[] => MODES[rules.mode].piles;

export const pileSize = (rules: Rules): number => rules.deckSize / pilesOf(rules).length;

/** A card's place on its pile, from 1: a falling 50 is as early as a rising 1. */
export const rankOf = (card: Card, rules: Rules): number =>
  card > 0 ? card : pileSize(rules) + 1 + card;
