import type { ComponentType } from 'preact';
import type { AnyTable, GameKind } from '../../engine/games';
import type { Phase, SeatId } from '../../engine/room/view';
import { MindCompact } from '../mind/compact/MindCompact';
import { shownPhase } from '../mind/controls';
import type { CompactProps } from '../overlay/props';
import { TrackerCompact } from '../tracker/TrackerCompact';

export type TableOf<Kind extends GameKind> = Extract<AnyTable, { kind: Kind }>;

interface CompactGame<GameTable> {
  /** The table without the hand, for the overlay and the floating window. */
  Compact: ComponentType<CompactProps<GameTable>>;
  /** Where one player's screen can be in another phase than the table. */
  shownPhase?(table: GameTable, me: SeatId | null): Phase;
}

// Apart from panels.ts, since the overlay's script must not carry the panels.
const COMPACT_GAMES: { [Kind in GameKind]: CompactGame<TableOf<Kind>> } = {
  mind: { Compact: MindCompact, shownPhase },
  tracker: { Compact: TrackerCompact },
};

export const compactGameAt = ({ kind }: AnyTable): CompactGame<AnyTable> =>
  COMPACT_GAMES[kind] as CompactGame<AnyTable>;

/** A screen's `data-phase`. */
export const phaseOf = (table: AnyTable, me: SeatId | null): Phase =>
  compactGameAt(table).shownPhase?.(table, me) ?? table.phase;
