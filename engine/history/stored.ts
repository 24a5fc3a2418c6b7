import * as v from 'valibot';
import { type AnyRecord, gameRecordSchema, isOfTheMind, pruned, scoreOf } from './records';
import { theGameRecordSchema } from './the-game';

const VERSION = 1;

/** The history as it is stored. */
export interface History {
  version: typeof VERSION;
  games: AnyRecord[];
  /** The newest game when the history was cleared: its last screen may still be up. */
  clearedId: string | null;
}

export const EMPTY_HISTORY: History = { version: VERSION, games: [], clearedId: null };

const recordSchema = v.union([gameRecordSchema, theGameRecordSchema]);

const coverSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    games: v.array(v.unknown()),
    clearedId: v.nullable(v.string()),
  }),
);

/** Of a damaged history, the games that can still be read. */
export function readHistory(stored: string | null): { history: History; damaged: boolean } {
  const cover = v.safeParse(coverSchema, stored);
  if (!cover.success) return { history: EMPTY_HISTORY, damaged: stored !== null };
  const games = cover.output.games.filter((game) => v.is(recordSchema, game));
  return { history: { ...cover.output, games }, damaged: games.length < cover.output.games.length };
}

const endingOf = (game: AnyRecord): string =>
  [game.id, game.outcome, ...scoreOf(game), isOfTheMind(game) && game.assisted].join();

/** Returns the same history if it has seen the game end this way already. */
export function withGame(history: History, game: AnyRecord): History {
  const isSame = (other: AnyRecord): boolean => endingOf(other) === endingOf(game);
  if (history.clearedId === game.id || history.games.some(isSame)) return history;
  return { ...history, games: pruned([game, ...withoutGame(history, game.id).games]) };
}

/** For a game that goes on after all. Returns the same history if it never ended. */
export function withoutGame(history: History, id: string): History {
  if (history.clearedId === id) return { ...history, clearedId: null };
  const games = history.games.filter((game) => game.id !== id);
  return games.length === history.games.length ? history : { ...history, games };
}

export const cleared = ({ games, clearedId }: History): History => ({
  ...EMPTY_HISTORY,
  clearedId: games[0]?.id ?? clearedId,
});
