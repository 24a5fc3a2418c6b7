import { presenceOf } from '../../room/host/state';
import type { Phase, RoomView, SeatId } from '../../room/view';
import { credibleCards } from './flow/reports';
import { isGathering, type TheGameHost, type TheGameState } from './flow/state';
import { handOf } from './rules/deal';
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

/** Until the reports are settled, a seat is shown only what it has itself reported. */
export function shownHand({ game, unreported }: TheGameState, seat: SeatId): number[] {
  const open = unreported.find((hand) => hand.seat === seat);
  if (!game) return [];
  return open ? credibleCards(game.board, seat, open.report) : handOf(game, seat);
}
