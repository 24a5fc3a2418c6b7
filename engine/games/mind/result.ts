import type { OwnGame } from '../../history/own-game';
import type { SeatId } from '../../room/view';
import type { Summary } from '../definition';
import { debriefOf } from './debrief/finished';
import { MIN_PLAYERS } from './rules/modes';
import { canPlayOnBlind } from './rules/score';
import type { MindTable } from './view';

/** A win can still be played on blind. Any other ending is nothing to come back to. */
export function summary({ game }: MindTable): Summary | null {
  if (!game || game.isPractice || (game.outcome && !canPlayOnBlind(game))) return null;
  return { level: game.level, outcome: game.outcome };
}

/** The players who saw the game to its end, though they may have left the ending since. */
function teamOf({ seats, game }: MindTable): MindTable['seats'] {
  if (!game?.outcome) return seats.filter(({ watching }) => !watching);
  const moves = game.levels.at(-1)?.moves ?? [];
  const stayed = (id: SeatId): boolean => {
    const own = moves.filter(({ seat }) => seat === id);
    const wasDealtIn = own.length > 0 || game.leftover.some(({ seat }) => seat === id);
    return wasDealtIn && own.every(({ kind }) => kind !== 'left');
  };
  return seats.filter(({ id, watching }) => !watching || stayed(id));
}

export function ownGame(table: MindTable, me: SeatId | null): OwnGame | null {
  const { game, options } = table;
  const team = teamOf(table);
  if (!game || game.isPractice || !team.some(({ id }) => id === me)) return null;
  if (game.outcome && team.length < MIN_PLAYERS) return null;
  const { id, assisted, outcome } = game;
  const own = { id, score: game, options, assisted, players: team.length, team };
  return outcome ? { ...own, debrief: debriefOf(table, game) } : own;
}
