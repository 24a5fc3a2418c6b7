import type { ComponentType } from 'preact';
import type { AnyTable, GameKind } from '../../engine/games';
import { type LazyPart, lazy } from '../ui/lazy';
import type { TableOf } from './compact';

interface PanelGame<GameTable> {
  Panel: ComponentType<{ table: GameTable }> & LazyPart;
  /** Only for a game with hands, which the floating window can leave out. */
  areHandsDealt?(table: GameTable): boolean;
}

export const PANEL_GAMES: { [Kind in GameKind]: PanelGame<TableOf<Kind>> } = {
  mind: {
    Panel: lazy(async () => (await import('../mind/MindPanel')).MindPanel),
    areHandsDealt: ({ game }) => game !== null,
  },
  'the-game': {
    Panel: lazy(async () => (await import('../the-game/TheGamePanel')).TheGamePanel),
    areHandsDealt: ({ board }) => board !== null,
  },
  tracker: { Panel: lazy(async () => (await import('../tracker/TrackerPanel')).TrackerPanel) },
};

export const panelGameAt = ({ kind }: AnyTable): PanelGame<AnyTable> =>
  PANEL_GAMES[kind] as PanelGame<AnyTable>;
