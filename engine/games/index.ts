import type { Table } from '../room/view';
import type { GameDefinition } from './definition';
import type { MindIntent } from './mind/commands';
import { mind } from './mind/mind';
import type { MindTable } from './mind/view';
import type { TheGameCommand } from './the-game/commands';
import { theGame } from './the-game/the-game';
import type { TheGameTable } from './the-game/view';
import type { TrackCommand, TrackerTable } from './tracker/schemas';
import { tracker } from './tracker/tracker-game';

// The one list of games.
export type AnyTable = MindTable | TheGameTable | TrackerTable;
export type GameIntent = MindIntent | TheGameCommand | TrackCommand;
export type GameKind = AnyTable['kind'];
export const GAMES: Record<GameKind, GameDefinition> = { mind, 'the-game': theGame, tracker };

/** The room knows only what all tables share, but each was made or checked by one of these games. */
export const asAnyTable = (table: Table): AnyTable => table as AnyTable;
export const gameAt = (table: Table): GameDefinition => GAMES[asAnyTable(table).kind];
export const gameOfKind = (kind: string): GameDefinition | undefined =>
  Object.values(GAMES).find((game) => game.kind === kind);
