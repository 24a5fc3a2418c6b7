import type { SeatId } from '../../../room/view';
import { cardsOwed, topsOf } from '../rules/board';
import { PILES } from '../rules/piles';
import type { Position } from '../rules/position';
import type { Mark } from '../view';
import { PILE_INDEXES, type Situation } from './situation';

/** All that a bot is told: what a person in its seat would see. */
export interface SeatView extends Position {
  me: SeatId;
  /** The players who aren't bots. */
  people: readonly SeatId[];
}

/** The piles and the hand, with the latest `memory` cards played. */
export function recall(
  { board, hand }: Position,
  memory: number,
): Pick<Situation, 'tops' | 'hand' | 'played'> {
  const top = topsOf(board);
  const tops = [top[PILES[0]], top[PILES[1]], top[PILES[2]], top[PILES[3]]] as const;
  return {
    tops,
    hand,
    played: board.plays
      .slice(-memory)
      .map(({ card }) => card)
      .concat(tops),
  };
}

export function situationOf(view: SeatView, memory: number, marks: readonly Mark[]): Situation {
  const { board, me, people } = view;
  const at = board.players.findIndex(({ seat }) => seat === me);
  return {
    ...recall(view, memory),
    drawPile: board.drawPile,
    others: [...board.players.slice(at + 1), ...board.players.slice(0, at)].map(
      ({ cards }) => cards,
    ),
    owed: cardsOwed(board),
    marks: PILE_INDEXES.flatMap((pile) =>
      marks
        .filter((mark) => mark.pile === PILES[pile] && mark.seat !== me)
        .map(({ seat, strength }) => ({ pile, strength, isFromPerson: people.includes(seat) })),
    ),
  };
}
