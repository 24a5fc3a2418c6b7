import type { Debrief } from '../games/mind/debrief/debrief';
import { type Options, rulesFor } from '../games/mind/rules/options';
import type { Score } from '../games/mind/rules/score';
import type { GameRecord } from './records';

/** A game that this client has a part in, dealt here or tracked. */
export interface OwnGame {
  id: string;
  score: Score;
  options: Options;
  assisted: boolean;
  players: number;
  /** Null with physical cards, where a seat is a household. */
  team: GameRecord['team'] | null;
  /** Once a dealt game has ended. */
  debrief?: Debrief;
}

/** Figures typed in that match the preset's own don't make a game custom. */
function presetOf({ options, players }: OwnGame): GameRecord['preset'] {
  const [chosen, plain] = [options.custom, {}].map((custom) =>
    JSON.stringify(rulesFor({ ...options, custom }, players)),
  );
  return chosen === plain ? options.preset : 'custom';
}

/** Null while the game goes on. */
export function recordOf(game: OwnGame, endedAt: number): GameRecord | null {
  const { rules, outcome, level, lives } = game.score;
  if (!outcome) return null;
  return {
    id: game.id,
    endedAt,
    tracked: !game.team,
    players: game.players,
    team: game.team?.map(({ name, bot }) => ({ name, bot })) ?? [],
    rules,
    preset: presetOf(game),
    assisted: game.assisted,
    outcome,
    level,
    lives,
  };
}
