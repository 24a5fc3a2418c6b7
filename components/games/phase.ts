import type { AnyTable } from '../../engine/games';
import type { Phase, SeatId } from '../../engine/room/view';
import { shownPhase } from '../mind/controls';

/** A screen's `data-phase`. In The Mind, one player's can differ from the table's. */
export const phaseOf = (table: AnyTable, me: SeatId | null): Phase =>
  table.kind === 'mind' ? shownPhase(table, me) : table.phase;
