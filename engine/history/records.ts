import * as v from 'valibot';
import { MAX_PLAYERS } from '../games/mind/rules/modes';
import { PRESET_NAMES } from '../games/mind/rules/presets';
import { levelSchema, rulesSchema } from '../games/mind/rules/schemas';
import { SKILLS } from '../room/skills';
import { counter, list, whole } from '../schema';

/** Older games are kept only where they hold a best. */
export const RECENT_GAMES = 200;

export const gameRecordSchema = v.object({
  id: v.string(),
  /** Milliseconds since 1970. */
  endedAt: counter,
  /** Played with physical cards. Such a team has a size, but no names. */
  tracked: v.boolean(),
  players: whole(0, MAX_PLAYERS),
  team: list(v.object({ name: v.string(), bot: v.nullable(v.picklist(SKILLS)) }), MAX_PLAYERS),
  rules: rulesSchema,
  preset: v.picklist([...PRESET_NAMES, 'custom']),
  assisted: v.boolean(),
  outcome: v.picklist(['won', 'lost']),
  /** The level that the game ended on. */
  level: levelSchema,
  lives: counter,
});

/** A finished game. Lists of them run from newest to oldest. */
export type GameRecord = v.InferOutput<typeof gameRecordSchema>;

export const paysPerLevel = ({ rules }: GameRecord): boolean =>
  rules.oneLifePerLevel && rules.mode !== 'classic';

/** The same people make the same team, however they sit or capitalise their names. */
export function teamKey({ tracked, players, team }: GameRecord): string {
  const members = team.map(({ name, bot }) => (bot ? `bot ${bot}` : `human ${name.toLowerCase()}`));
  return JSON.stringify([tracked, players, members.sort()]);
}

/** Games are compared only with those that share this. */
function contestKey(game: GameRecord): string {
  const { mode, deckSize, firstLevel, lastLevel, lives, stars } = game.rules;
  const setup = game.preset === 'custom' ? [deckSize, firstLevel, lastLevel, lives, stars] : [];
  return [teamKey(game), mode, game.preset, ...setup, paysPerLevel(game), game.assisted].join();
}

/** A win has lives left and a defeat has none, so lives also tell the two apart. */
const beats = (game: GameRecord, other: GameRecord): boolean =>
  (game.level - other.level || game.lives - other.lives) > 0;

export interface Best {
  /** The first game to get that far. */
  game: GameRecord;
  /** How many of the games given were under the same rules, with the same team. */
  games: number;
}

/** One for each team and set of rules, the most recently played first. */
export function bestsOf(games: readonly GameRecord[]): Best[] {
  const bests = new Map<string, Best>();
  for (const game of games) {
    const key = contestKey(game);
    const later = bests.get(key);
    bests.set(key, {
      game: later && beats(later.game, game) ? later.game : game,
      games: (later?.games ?? 0) + 1,
    });
  }
  return [...bests.values()];
}

/** Whether the game beat all that its team had done before under the same rules. */
export function isNewBest(games: readonly GameRecord[], id: string): boolean {
  return bestsOf(games).some((best) => best.game.id === id && best.games > 1);
}

export function pruned(games: readonly GameRecord[]): GameRecord[] {
  const older = games.slice(RECENT_GAMES);
  // Judged among themselves, since a recent game may yet be taken back.
  const bests = new Set(bestsOf(older).map(({ game }) => game));
  return [...games.slice(0, RECENT_GAMES), ...older.filter((game) => bests.has(game))];
}
