import type { ComponentType } from 'preact';
import type { AnyTable, GameKind } from '../../engine/games';
import { MindCompact } from '../mind/compact/MindCompact';
import type { CompactProps } from '../overlay/props';
import { TheGameCompact } from '../the-game/compact/TheGameCompact';
import { TrackerCompact } from '../tracker/TrackerCompact';

export type TableOf<Kind extends GameKind> = Extract<AnyTable, { kind: Kind }>;

interface CompactGame<GameTable> {
  /** The table without the hand, for the overlay and the floating window. */
  Compact: ComponentType<CompactProps<GameTable>>;
}

// Apart from panels.ts, since the overlay's script must not carry the panels.
const COMPACT_GAMES: { [Kind in GameKind]: CompactGame<TableOf<Kind>> } = {
  mind: { Compact: MindCompact },
  'the-game': { Compact: TheGameCompact },
  tracker: { Compact: TrackerCompact },
};

export const compactGameAt = ({ kind }: AnyTable): CompactGame<AnyTable> =>
  COMPACT_GAMES[kind] as CompactGame<AnyTable>;
