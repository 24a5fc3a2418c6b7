import type { OwnGame } from '../../history/own-game';
import type { Summary } from '../definition';
import type { TrackerTable } from './schemas';

/** Even a finished game is kept, since Undo can take it back. */
export function summary({ tracker: { score } }: TrackerTable): Summary | null {
  return score && { level: score.level, outcome: score.outcome };
}

export function ownGame({ tracker: { notes, score, options } }: TrackerTable): OwnGame | null {
  if (!notes || !score) return null;
  const { gameId: id, assisted, players } = notes;
  return { id, score, options, assisted, players, team: null };
}
