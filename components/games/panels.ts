import type { ComponentType } from 'preact';
import type { AnyTable, GameKind } from '../../engine/games';
import { MindPanel } from '../mind/MindPanel';
import { TrackerPanel } from '../tracker/TrackerPanel';
import type { TableOf } from './compact';

interface PanelGame<GameTable> {
  Panel: ComponentType<{ table: GameTable }>;
  /** Only for a game with hands, which the floating window can leave out. */
  areHandsDealt?(table: GameTable): boolean;
}

const PANEL_GAMES: { [Kind in GameKind]: PanelGame<TableOf<Kind>> } = {
  mind: { Panel: MindPanel, areHandsDealt: ({ game }) => game !== null },
  tracker: { Panel: TrackerPanel },
};

export const panelGameAt = ({ kind }: AnyTable): PanelGame<AnyTable> =>
  PANEL_GAMES[kind] as PanelGame<AnyTable>;
