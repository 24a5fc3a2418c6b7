import * as v from 'valibot';
import { type GameRecord, gameRecordSchema, pruned } from './history';

const VERSION = 1;

/** The history as it is stored. */
export interface Logbook {
  version: typeof VERSION;
  games: GameRecord[];
  /** The newest game when the history was cleared: its last screen may still be up. */
  clearedId: string | null;
}

export const EMPTY_LOGBOOK: Logbook = { version: VERSION, games: [], clearedId: null };

const coverSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    games: v.array(v.unknown()),
    clearedId: v.nullable(v.string()),
  }),
);

/** Of a damaged logbook, the games that can still be read. */
export function readLogbook(stored: string | null): { logbook: Logbook; damaged: boolean } {
  const cover = v.safeParse(coverSchema, stored);
  if (!cover.success) return { logbook: EMPTY_LOGBOOK, damaged: stored !== null };
  const games = cover.output.games.filter((game) => v.is(gameRecordSchema, game));
  return { logbook: { ...cover.output, games }, damaged: games.length < cover.output.games.length };
}

/** Returns the same logbook if it has seen the game end this way already. */
export function withGame(logbook: Logbook, game: GameRecord): Logbook {
  const isSame = (other: GameRecord): boolean =>
    (['id', 'outcome', 'level', 'lives', 'assisted'] as const).every(
      (field) => other[field] === game[field],
    );
  if (logbook.clearedId === game.id || logbook.games.some(isSame)) return logbook;
  return { ...logbook, games: pruned([game, ...withoutGame(logbook, game.id).games]) };
}

/** For a game that goes on after all. Returns the same logbook if it never ended. */
export function withoutGame(logbook: Logbook, id: string): Logbook {
  if (logbook.clearedId === id) return { ...logbook, clearedId: null };
  const games = logbook.games.filter((game) => game.id !== id);
  return games.length === logbook.games.length ? logbook : { ...logbook, games };
}

export const cleared = ({ games, clearedId }: Logbook): Logbook => ({
  ...EMPTY_LOGBOOK,
  clearedId: games[0]?.id ?? clearedId,
});
