import type { GameView, MindSeat, MindTable } from './view';

interface Moment {
  table: MindTable;
  game: GameView;
  seat: MindSeat;
}

/** When each thing first matters. What has just happened comes before what is always so. */
const MOMENTS = {
  watching: ({ seat }) => seat.watching,
  order: ({ game }) => game.rules.mode !== 'extreme',
  twoPiles: ({ game }) => game.rules.mode === 'extreme',
  vote: ({ table }) => table.seats.some(({ star }) => star),
  mistake: ({ table, game }) => table.pause?.reason === 'mistake' && game.moves.length > 0,
  thrown: ({ table, game }) => table.pause?.reason === 'star' && game.moves.length > 0,
  faceDown: ({ game }) => game.faceDown.length > 0,
  forgive: ({ game }) => game.canForgive,
  reward: ({ game }) => Boolean(game.levels.at(-1)?.reward),
  closeCall: ({ game }) => game.levels.at(-1)?.moves.some(({ closeMs }) => closeMs !== undefined),
  newLevel: ({ game }) => game.level > game.rules.firstLevel && game.moves.length === 0,
  star: ({ game }) => game.stars > 0 && game.level > 1,
  stop: ({ table, game }) => table.pause?.reason === 'stop' || game.level > 1,
} satisfies Record<string, (moment: Moment) => boolean | undefined>;

export type Tip = keyof typeof MOMENTS;
export const TIPS = Object.keys(MOMENTS) as Tip[];

/** The one tip for this pause. There is none in play, where nothing may move or distract. */
export function tipDue(table: MindTable, seat: MindSeat, seen: readonly string[]): Tip | null {
  const { game, phase, settling } = table;
  if (!game || phase !== 'focus' || settling || seat.onlyWatches) return null;
  return TIPS.find((tip) => !seen.includes(tip) && MOMENTS[tip]({ table, game, seat })) ?? null;
}
