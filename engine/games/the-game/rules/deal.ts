import { type Random, randomSecret, shuffled } from '../../../random';
import type { SeatId } from '../../../room/view';
import type { TheGameCommand } from '../commands';
import type { Board } from '../view';
import { cardsHeldBy } from './board';
import { handSizeFor, type Variant } from './options';
import { fullDeck } from './piles';
import { afterCommand, sorted } from './position';
import { PRACTICE_DECK, PRACTICE_HAND_SIZE } from './practice';

/** A game with its secrets. Each change makes a new one. */
export interface Game {
  board: Board;
  /** In the order of the board's players. */
  hands: number[][];
  /** The next card first. */
  drawPile: number[];
}

export const deckOf = ({ isPractice }: Board): number[] =>
  isPractice ? [...PRACTICE_DECK] : fullDeck();

export const handOf = ({ board, hands }: Game, seat: SeatId): number[] =>
  hands[board.players.findIndex((player) => player.seat === seat)] ?? [];

/** Gives each player as many of the cards as the board says, and leaves the rest to draw. */
export function dealOut(board: Board, cards: readonly number[]): Game {
  const drawPile = [...cards];
  const hands = board.players.map((player) => sorted(drawPile.splice(0, player.cards)));
  return { board, hands, drawPile };
}

export function newGame(
  seats: readonly SeatId[],
  setup: Variant | 'practice',
  random: Random,
): Game {
  const isPractice = setup === 'practice';
  const deck = isPractice ? PRACTICE_DECK : shuffled(fullDeck(), random);
  const handSize = isPractice ? PRACTICE_HAND_SIZE : handSizeFor(setup, seats.length);
  const board: Board = {
    id: randomSecret(random),
    variant: isPractice ? 'standard' : setup,
    handSize,
    isPractice,
    players: seats.map((seat) => ({ seat, cards: handSize, standsInFor: null })),
    drawPile: deck.length - handSize * seats.length,
    plays: [],
    turn: 0,
    active: null,
    moves: 0,
    marks: [],
    outcome: null,
  };
  return dealOut(board, deck);
}

/** The game after a player's command, with any cards drawn. Null if the rules forbid it. */
export function gameAfter(game: Game, seat: SeatId, command: TheGameCommand): Game | null {
  const held = handOf(game, seat);
  const after = afterCommand({ board: game.board, hand: held }, seat, command);
  if (!after) return null;
  const drawn = cardsHeldBy(after.board, seat) - after.hand.length;
  const hand = sorted([...after.hand, ...game.drawPile.slice(0, drawn)]);
  return {
    board: after.board,
    hands: game.hands.map((other) => (other === held ? hand : other)),
    drawPile: game.drawPile.slice(drawn),
  };
}
