import { type Random, shuffled } from '../../../random';
import { requireAck } from '../../../room/host/state';
import type { HandReport } from '../../../room/messages';
import type { SeatId, Seen } from '../../../room/view';
import { cardsHeldBy, isTurnOf, playsThisTurn } from '../rules/board';
import { dealOut, deckOf, type Game, handOf } from '../rules/deal';
import { sorted } from '../rules/position';
import type { Board, TheGameTable } from '../view';
import { isGathering, type TheGameHost } from './state';

// A new host knows the piles and its own hand. It deals the other cards afresh, shows them to
// nobody, and swaps each player's own cards back in as that player reports them.

const unplayed = ({ plays }: Board, cards: readonly number[]): number[] =>
  cards.filter((card) => !plays.some((play) => play.card === card));

export const dealUnseen = (board: Board, random: Random): Game =>
  dealOut(board, shuffled(unplayed(board, deckOf(board)), random));

/** The hand as this turn began, since the new host may have seen more or less of the turn. */
export function reportOf({ table: { board }, me, hand }: Seen<TheGameTable>): HandReport | null {
  if (!board || hand.length === 0) return null;
  const placed = isTurnOf(board, me) ? playsThisTurn(board).map(({ card }) => card) : [];
  return { gameId: board.id, asOf: board.turn, cards: [...hand, ...placed] };
}

/** The reported cards that the seat could still hold. None, if no honest player could report so. */
export function credibleCards(board: Board, seat: SeatId, report: HandReport | null): number[] {
  if (report?.gameId !== board.id) return [];
  const deck = deckOf(board);
  const cards = unplayed(board, report.cards);
  const isPossible =
    new Set(cards).size === cards.length &&
    cards.length <= cardsHeldBy(board, seat) &&
    cards.every((card) => deck.includes(card));
  return isPossible ? sorted(cards) : [];
}

/** A hand is reported once. The old host may be back in time to report the one that a bot minds. */
export function hearReport({ state }: TheGameHost, seat: SeatId, report: HandReport): void {
  const minder = state.game?.board.players.find(({ standsInFor }) => standsInFor === seat)?.seat;
  state.unreported = state.unreported.map((hand) =>
    [seat, minder].includes(hand.seat) && !hand.report ? { ...hand, report } : hand,
  );
}

/** Swaps cards into a hand, from the draw pile and from the hands of the `unreported` alone. */
function withCardsFor(game: Game, seat: SeatId, cards: number[], unreported: SeatId[]): Game {
  const copy = {
    ...game,
    hands: game.hands.map((hand) => [...hand]),
    drawPile: [...game.drawPile],
  };
  const hand = handOf(copy, seat);
  const sources = [copy.drawPile, ...unreported.map((other) => handOf(copy, other))];
  for (const card of cards) {
    const source = sources.find((other) => other.includes(card));
    const spare = hand.find((held) => !cards.includes(held));
    if (!source || spare === undefined) continue;
    source[source.indexOf(card)] = spare;
    hand[hand.indexOf(spare)] = card;
  }
  return { ...copy, hands: copy.hands.map(sorted) };
}

/**
 * Once the gathering is over, gives each seat that is connected its hand. Where two reports name
 * one card, the host's own wins, and then the later. A seat that comes late gets those of its cards
 * that nobody has drawn meanwhile.
 */
export function settleReports(host: TheGameHost): void {
  const { state, room, contacts } = host;
  if (!state.game || isGathering(host)) return;
  const { board } = state.game;
  const precedence = ({ seat, report }: (typeof state.unreported)[number]): number =>
    seat === room.hostSeat ? board.turn + 1 : Math.min(board.turn, report?.asOf ?? -1);
  const due = state.unreported
    .filter(({ seat }) => contacts.has(seat))
    .sort((a, b) => precedence(b) - precedence(a));
  // The cards that each has reported are settled before the next, but not those that fill a gap.
  const open = state.unreported.map(({ seat }) => seat);
  let settled: number[] = [];
  for (const { seat, report } of due) {
    const cards = credibleCards(board, seat, report).filter((card) => !settled.includes(card));
    const others = open.filter((other) => other !== seat);
    state.game = withCardsFor(state.game, seat, cards, others);
    settled = [...settled, ...cards];
  }
  if (due.length === 0) return;
  state.unreported = state.unreported.filter((hand) => !due.includes(hand));
  requireAck(host);
}
