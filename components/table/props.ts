import type { Card } from '../../engine/games/mind/rules/cards';
import type { SeatId } from '../../engine/games/mind/rules/moves';
import type { GameView, PublicView } from '../../engine/room/view';
import type { Reveal } from './reveal';

/** A game in progress, as one seat sees it. */
export interface TableProps {
  table: PublicView;
  game: GameView;
  me: SeatId | null;
  hand: Card[];
}

export interface TurningProps extends TableProps {
  /** Null unless face-down cards are being turned over just now. */
  turning: Reveal | null;
}

export const isRunning = ({ phase }: PublicView): boolean =>
  phase === 'countdown' || phase === 'playing';
