import type { Table } from '../room/view';
import type { GameDefinition } from './definition';
import type { MindIntent } from './mind/commands';
import { mind } from './mind/mind';
import type { MindTable } from './mind/view';
import type { TrackCommand, TrackerTable } from './tracker/schemas';
import { tracker } from './tracker/tracker-game';

// The one list of games.
export type AnyTable = MindTable | TrackerTable;
export type GameIntent = MindIntent | TrackCommand;
export type GameKind = AnyTable['kind'];
export const GAMES: Record<GameKind, GameDefinition> = { mind, tracker };

/** The room knows only what all tables share, but each was made or checked by one of these games. */
export const asAnyTable = (table: Table): AnyTable => table as AnyTable;
export const gameAt = (table: Table): GameDefinition => GAMES[asAnyTable(table).kind];
