import type { Snapshot } from '../client/snapshot';
import { type Options, rulesFor } from '../games/mind/rules/options';
import type { Score } from '../games/mind/rules/score';
import type { SeatView } from '../room/view';
import type { GameRecord } from './records';

/** A game that this client has a part in, dealt here or tracked. */
export interface OwnGame {
  id: string;
  score: Score;
  options: Options;
  assisted: boolean;
  players: number;
  /** Null with physical cards, where a seat is a household. */
  seats: SeatView[] | null;
}

export function ownGame({ table, me }: Snapshot): OwnGame | null {
  if (table?.tracker) {
    const { notes, score, options } = table.tracker;
    if (!notes || !score) return null;
    const { gameId: id, assisted, players } = notes;
    return { id, score, options, assisted, players, seats: null };
  }
  const seats = table?.seats.filter(({ watching }) => !watching) ?? [];
  if (!table?.game || !seats.some(({ id }) => id === me)) return null;
  const { game, options } = table;
  return {
    id: game.id,
    score: game,
    options,
    assisted: game.assisted,
    players: seats.length,
    seats,
  };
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
    tracked: !game.seats,
    players: game.players,
    team: game.seats?.map(({ name, bot }) => ({ name, bot })) ?? [],
    rules,
    preset: presetOf(game),
    assisted: game.assisted,
    outcome,
    level,
    lives,
  };
}
