import type { OwnTheGame } from '../../history/the-game';
import type { SeatId } from '../../room/view';
import type { Summary } from '../definition';
import { cardsLeft } from './rules/board';
import type { TheGameTable } from './view';

export function summary({ board }: TheGameTable): Summary | null {
  if (!board || board.isPractice || board.outcome) return null;
  return { cardsLeft: cardsLeft(board), outcome: null };
}

export function ownGame({ board, seats }: TheGameTable, me: SeatId | null): OwnTheGame | null {
  if (!board || board.isPractice || !board.players.some(({ seat }) => seat === me)) return null;
  const { id, variant, outcome } = board;
  if (!outcome) return { id, record: null };
  const team = board.players
    .flatMap(({ seat }) => seats.find(({ id }) => id === seat) ?? [])
    .map(({ id, name, colour, bot }) => ({ id, name, colour, bot }));
  const score = { outcome, cardsLeft: cardsLeft(board) };
  return { id, record: { kind: 'the-game', id, team, variant, ...score, board } };
}
