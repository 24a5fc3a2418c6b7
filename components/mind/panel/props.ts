import type { Card } from '../../../engine/games/mind/rules/cards';
import type { GameView, MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import type { Reveal } from '../reveal';

/** A game in progress, as one seat sees it. */
export interface BoardProps {
  table: MindTable;
  game: GameView;
  me: SeatId | null;
  hand: Card[];
}

export interface RevealProps extends BoardProps {
  /** Null unless face-down cards are being turned over just now. */
  turning: Reveal | null;
}

export const isRunning = ({ phase }: MindTable): boolean =>
  phase === 'countdown' || phase === 'playing';
