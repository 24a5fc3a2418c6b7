import type { GameView, PublicView, SeatView } from '../../engine/room/view';
import type { Card } from '../../engine/rules/cards';
import type { SeatId } from '../../engine/rules/moves';

/** A game in progress, as one seat sees it. */
export interface TableProps {
  table: PublicView;
  game: GameView;
  me: SeatId | null;
  hand: Card[];
}

export const isRunning = ({ phase }: PublicView): boolean =>
  phase === 'countdown' || phase === 'playing';

export const playersOf = ({ seats }: PublicView): SeatView[] =>
  seats.filter((seat) => !seat.watching);

/** A player who has left stays among the seats, as a watcher who isn't here. */
export const watchersOf = ({ seats }: PublicView): SeatView[] =>
  seats.filter((seat) => seat.watching && seat.presence === 'here');
