import type { SeatId } from '../../room/view';
import { faceOf } from './rules/cards';
import type { LevelRecord, Move } from './rules/moves';
import type { GameView, MindTable } from './view';

/** How long each has the stage. */
const MOMENT_MS = { lastCard: 700, mistake: 2400, star: 2200, cleared: 1800, reward: 1700 };
export type MomentName = keyof typeof MOMENT_MS;

/** One piece of news between runs. Times count from the pause, or from the end of a reveal. */
export interface Moment {
  name: MomentName;
  fromMs: number;
  toMs: number;
}

/** Two cards this near, from different hands, are worth a cheer. */
export const TIGHT_GAP = 2;

/** The level just completed, until a card of the next one goes. */
export const clearedLevel = ({ outcome, moves, levels }: GameView): LevelRecord | undefined =>
  outcome || moves.length > 0 ? undefined : levels.at(-1);

function momentNames({ pause, game }: MindTable): MomentName[] {
  if (!game || game.outcome) return [];
  const cause = (['mistake', 'star'] as const).filter(
    (reason) => pause?.reason === reason && pause.moves.length > 0,
  );
  const record = clearedLevel(game);
  if (!record) return cause;
  const names: MomentName[] = cause;
  if (names.length === 0 && record.faceDown.length === 0) names.push('lastCard');
  names.push('cleared');
  return record.reward ? [...names, 'reward'] : names;
}

/** What a pause has to tell, one thing at a time. Screen and sound share this schedule. */
export function momentsOf(table: MindTable): Moment[] {
  let toMs = 0;
  return momentNames(table).map((name) => {
    const fromMs = toMs;
    toMs += MOMENT_MS[name];
    return { name, fromMs, toMs };
  });
}

/** Ready skips the moments, and so does a discard that waits to be picked. */
export const hasSkipped = ({ seats }: MindTable, me: SeatId | null): boolean =>
  seats.some(({ id, ready, choosing }) => id === me && (ready || choosing));

/** The last two cards, if two players laid them in order with next to nothing between them. */
export function tightRun(moves: readonly Move[]): [Move, Move] | null {
  const [first, second] = moves.slice(-2);
  if (!first?.card || !second?.card) return null;
  const isClean = [first, second].every(
    ({ kind, closeMs }) => kind === 'played' && closeMs === undefined,
  );
  const isTight =
    first.pile === second.pile &&
    first.seat !== second.seat &&
    Math.abs(faceOf(second.card) - faceOf(first.card)) <= TIGHT_GAP;
  return isClean && isTight ? [first, second] : null;
}
