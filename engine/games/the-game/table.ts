import type { OwnTheGame } from '../../history/the-game';
import { presenceOf } from '../../room/host/state';
import type { Phase, RoomView, SeatId } from '../../room/view';
import type { Summary } from '../definition';
import { isGathering, type TheGameHost } from './flow/state';
import { cardsLeft } from './rules/board';
import type { TheGameTable } from './view';

/** An absence stops the table only on that player's turn. */
function phaseOf(host: TheGameHost): Phase {
  const board = host.state.game?.board;
  if (!board) return 'lobby';
  if (board.outcome) return board.outcome;
  if (isGathering(host)) return 'waiting';
  if (board.active === null) return 'focus';
  return presenceOf(host, board.active) === 'here' ? 'playing' : 'waiting';
}

/** The board holds no card that hasn't been played, and nothing else of the game is listed. */
export function tableFor(host: TheGameHost, room: RoomView): TheGameTable {
  const { options, game, playingAgain } = host.state;
  const phase = phaseOf(host);
  return {
    ...room,
    kind: 'the-game',
    phase,
    startAt: null,
    options,
    board: game?.board ?? null,
    isGathering: phase === 'waiting' && isGathering(host),
    playingAgain,
  };
}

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
