import { type AnyTable, gameAt } from '../games';
import type { SeatId } from '../room/view';
import type { CountIn } from './count-in';
import type { Cue } from './cue';

export const countInOf = (table: AnyTable): CountIn | null => gameAt(table).countIn(table);

/** Whether this change is the seat skipping whatever was still to be heard. */
export const skips = (before: AnyTable, after: AnyTable, me: SeatId | null): boolean =>
  !!gameAt(after).hasSkipped?.(after, me) && !gameAt(before).hasSkipped?.(before, me);

/** What to play when the table changes. */
export const cuesFor = (before: AnyTable, after: AnyTable, me: SeatId | null = null): Cue[] =>
  before.kind === after.kind ? gameAt(after).cuesBetween(before, after, me) : [];
