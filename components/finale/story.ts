import type { RoomSeat, SeatId } from '../../engine/room/view';
import type { Words } from '../ui/words';

export type Teammate = Pick<RoomSeat, 'id' | 'name' | 'colour'>;

export interface MomentCard {
  card: number | null;
  arrow: 'up' | 'down' | undefined;
  seat: SeatId;
}

/** All that a finale and its poster tell of a finished game, whichever game it was. */
export interface Story extends Words {
  outcome: 'won' | 'lost';
  /** Goes over the headline of a defeat. */
  cause: string;
  players: readonly Teammate[];
  moment: { words: string; cards: MomentCard[] } | null;
  titles: (Words & { seat: SeatId })[];
  /** The game's name and how it was set up. */
  about: string[];
  credit: string;
  /** How the poster's file name ends. */
  fileName: string;
}
