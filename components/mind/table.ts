import type { AnyTable } from '../../engine/games';
import type { Score } from '../../engine/games/mind/rules/score';
import type { MindTable } from '../../engine/games/mind/view';

export const mindTable = (table: AnyTable | null): MindTable | null =>
  table?.kind === 'mind' ? table : null;

/** Null before the first game. */
export const scoreOf = (table: AnyTable): Score | null =>
  table.kind === 'mind' ? table.game : table.tracker.score;
