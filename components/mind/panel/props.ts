import type { MomentName } from '../../../engine/games/mind/moments';
import type { Card } from '../../../engine/games/mind/rules/cards';
import type { ShownGame } from '../hooks';

export interface BoardProps extends ShownGame {
  hand: Card[];
  /** What has the stage just now. */
  moment: MomentName | null;
}
