import type { InferOutput } from 'valibot';
import type { LevelRecord, MoveKind } from './moves';
import type { totalsSchema } from './schemas';

export type Totals = InferOutput<typeof totalsSchema>;
type Deal = Pick<LevelRecord, 'moves' | 'livesLost'>;

export const NO_TOTALS: Totals = { played: 0, mistakes: 0, closeCalls: 0, livesLost: 0 };

export function addDeal(totals: Totals, { moves, livesLost }: Deal): Totals {
  const count = (wanted: MoveKind): number => moves.filter(({ kind }) => kind === wanted).length;
  return {
    played: totals.played + count('played'),
    mistakes: totals.mistakes + count('mistake'),
    closeCalls: totals.closeCalls + moves.filter(({ closeMs }) => closeMs !== undefined).length,
    livesLost: totals.livesLost + livesLost,
  };
}

/** Of a whole game, deals that were given up included. */
export const totalsOf = (game: { levels: readonly Deal[]; abandoned: Totals }): Totals =>
  game.levels.reduce(addDeal, game.abandoned);
