import type { Game } from '../../../engine/games/the-game/rules/deal';
import type { Board, Play } from '../../../engine/games/the-game/view';
import { insist } from '../oracle/rulebook';

// The rules, written a second time. Neither this nor the oracle runs any of the engine's code.

export const PILES = ['up-1', 'up-2', 'down-1', 'down-2'] as const;
const HAND_SIZES = { standard: [8, 7, 6, 6, 6], expert: [8, 7, 6, 6, 6], harder: [7, 6, 5, 5, 5] };

const inOrder = (cards: readonly number[]) => cards.toSorted((a, b) => a - b);
export const areSameCards = (one: readonly number[], other: readonly number[]) =>
  inOrder(one).join() === inOrder(other).join();

/** Null if the card can't go there. */
export function stepOf(plays: readonly Play[], card: number, pile: string) {
  const rises = pile.startsWith('up');
  const top = plays.findLast((play) => play.pile === pile)?.card ?? (rises ? 1 : 100);
  const step = rises ? card - top : top - card;
  return step > 0 || step === -10 ? step : null;
}

export const waysToPlay = (plays: readonly Play[], hand: readonly number[]) =>
  hand.flatMap((card) =>
    PILES.flatMap((pile) => {
      const step = stepOf(plays, card, pile);
      return step === null ? [] : { card, pile, step };
    }),
  );

export const playsIn = ({ plays }: Board, turn: number) => plays.filter((it) => it.turn === turn);

export const leastOf = (variant: string, toDraw: number) =>
  toDraw === 0 ? 1 : variant === 'standard' ? 2 : 3;

export const owes = (board: Board) =>
  playsIn(board, board.turn).length < leastOf(board.variant, board.drawPile);

export const placeOf = ({ players }: Board, seat: number | null) =>
  players.findIndex((player) => player.seat === seat);

/** What must hold of a game at any moment. */
export function checkGame({ board, hands, drawPile }: Game) {
  const { plays, players, outcome } = board;
  const all = inOrder([...hands.flat(), ...drawPile, ...plays.map(({ card }) => card)]);
  insist(
    all.length === 98 && all.every((card, at) => card === at + 2),
    'Cards were lost or doubled',
  );
  insist(
    board.drawPile === drawPile.length && players.every((it, at) => it.cards === hands[at]?.length),
    'The board miscounts the cards',
  );
  insist((outcome === 'won') === (plays.length === 98), 'The win was misjudged');
  const hand = hands[placeOf(board, board.active)] ?? [];
  if (board.turn > 0 && !outcome) insist(hand.length > 0, 'The turn is with an empty hand');
}

export function checkDefeat({ board, hands }: Game) {
  const ways = waysToPlay(board.plays, hands[placeOf(board, board.active)] ?? []);
  insist(owes(board) && ways.length === 0, 'A game was lost by a player who could go on');
}

export function checkDeal({ board, hands }: Game, variant: keyof typeof HAND_SIZES) {
  const size = HAND_SIZES[variant][hands.length - 1];
  insist(board.variant === variant, 'The wrong variant was dealt');
  insist(
    board.turn > 0 || hands.every(({ length }) => length === size),
    'The hands are the wrong size',
  );
}

/**
 * Plays from the start of `before`'s turn to where `after` stands, and compares the hands and the
 * draw pile with the host's. Places in the order count, since a seat can give up its place.
 */
export function checkPlay(before: Game, after: Game) {
  const { board } = after;
  const from = Math.max(1, before.board.turn);
  const piles = before.board.plays.filter(({ turn }) => turn < from);
  insist(
    board.turn >= before.board.turn &&
      JSON.stringify(board.plays.filter(({ turn }) => turn < from)) === JSON.stringify(piles),
    'A finished turn changed',
  );
  const hands = before.hands.map((hand) => [...hand]);
  const drawPile = [...before.drawPile];
  const starter = before.board.active ?? board.plays[0]?.seat ?? board.active;
  let place = Math.max(placeOf(before.board, starter), 0);
  hands[place]?.push(...playsIn(before.board, from).map(({ card }) => card));

  for (let turn = from; turn <= board.turn; turn++) {
    const hand = hands[place] as number[];
    const plays = playsIn(board, turn);
    for (const play of plays) {
      insist(hand.includes(play.card), 'A card was played out of turn, or was not held:', play);
      insist(stepOf(piles, play.card, play.pile) !== null, 'A card went where it may not:', play);
      hand.splice(hand.indexOf(play.card), 1);
      piles.push(play);
    }
    if (turn === board.turn) break;
    insist(plays.length >= leastOf(board.variant, drawPile.length), 'A turn was too short:', plays);
    hand.push(...drawPile.splice(0, plays.length));
    do place = (place + 1) % hands.length;
    while (hands[place]?.length === 0 && hands.some(({ length }) => length > 0));
  }
  if (board.turn > 0)
    insist(placeOf(board, board.active) === place, 'The turn went to the wrong player');
  return { hands, drawPile };
}
