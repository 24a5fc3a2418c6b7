import type { TheGameCommand } from '../../engine/games/the-game/commands';
import { cardsOwed, isTurnOf, playsToTakeBack } from '../../engine/games/the-game/rules/board';
import type { Board, TheGameTable } from '../../engine/games/the-game/view';
import type { SeatId } from '../../engine/room/view';

/** A dealt game, as one screen sees it. */
export interface Shown {
  table: TheGameTable;
  board: Board;
  me: SeatId | null;
}

/** What each button sends. Null while it would do nothing. */
export interface Controls {
  isPlayer: boolean;
  isMyTurn: boolean;
  goFirst: TheGameCommand | null;
  takeBack: TheGameCommand | null;
  endTurn: TheGameCommand | null;
  playAgain: TheGameCommand | null;
}

export function controlsOf({ table, board, me }: Shown): Controls {
  const { turn, players, outcome } = board;
  const isPlayer = players.some(({ seat }) => seat === me);
  const isMyTurn = table.phase === 'playing' && isTurnOf(board, me);
  const last = isMyTurn && playsToTakeBack(board).at(-1);
  const hasChosen = table.playingAgain.some((seat) => seat === me);
  return {
    isPlayer,
    isMyTurn,
    goFirst: isPlayer && table.phase === 'focus' ? { type: 'goFirst' } : null,
    takeBack: last ? { type: 'takeBack', turn, card: last.card } : null,
    endTurn: isMyTurn && cardsOwed(board) === 0 ? { type: 'endTurn', turn } : null,
    playAgain: isPlayer && table.phase === outcome && !hasChosen ? { type: 'playAgain' } : null,
  };
}
