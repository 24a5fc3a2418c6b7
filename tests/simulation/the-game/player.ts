import type { Intent } from '../../../engine/client/snapshot';
import type { Board } from '../../../engine/games/the-game/view';
import { insist } from '../oracle/rulebook';
import type { Computer } from '../world/computer';
import type { Oracle } from './oracle';
import { owes, PILES, playsIn, waysToPlay } from './rulebook';

/** A brisk player who mostly takes the smallest jump, and now and then fumbles or thinks again. */
function choose({ world }: Computer, board: Board, me: number, hand: number[]): Intent | null {
  const { turn, active, plays } = board;
  if (active === null) return world.chance(0.3) ? { type: 'goFirst' } : null;
  const pile = world.pick(PILES);
  if (world.chance(0.03)) return { type: 'mark', pile, strength: world.whole(0, 3) };
  if (world.chance(0.03)) {
    const card = world.pick([world.whole(2, 99), plays.at(-1)?.card ?? 2, ...hand.slice(0, 2)]);
    return world.pick<Intent>([
      { type: 'place', turn: world.chance(0.5) ? turn - 1 : turn, card, pile },
      { type: 'takeBack', turn, card },
      { type: 'endTurn', turn },
      { type: 'endGame', turn },
    ]);
  }
  if (active !== me) return null;
  const placed = playsIn(board, turn);
  if (placed.length > 0 && world.chance(0.06))
    return { type: 'takeBack', turn, card: world.pick(placed).card };
  const [best] = waysToPlay(plays, hand).sort((a, b) => a.step - b.step);
  if (best && (owes(board) || best.step <= 2))
    return { type: 'place', turn, card: best.card, pile: best.pile };
  return { type: owes(board) ? 'endGame' : 'endTurn', turn };
}

function press(computer: Computer, oracle: Oracle) {
  const { panel, world, client } = computer;
  const { table, me = null, hand = [] } = panel?.snapshot ?? {};
  if (!panel || me === null || table?.kind !== 'the-game') return;
  const { board, phase } = table;
  const intent = board && !board.outcome && choose(computer, board, me, hand);
  if (!intent) return;
  if (intent.type === 'place') oracle.presses.add([me, intent.card, intent.pile].join());
  panel.send(intent);
  const isSure =
    intent.type === 'place' &&
    intent.turn === board.turn &&
    board.active === me &&
    waysToPlay(board.plays, hand).some(
      ({ card, pile }) => card === intent.card && pile === intent.pile,
    );
  const { lostAt, pending = [] } = client?.session?.replica ?? {};
  if (isSure && phase === 'playing' && !panel.isFrozen && lostAt === null && pending.length < 30) {
    const shown = (panel.snapshot.table as typeof table).board?.plays ?? [];
    insist(
      shown.some(({ card }) => card === intent.card),
      'A card did not show at once',
    );
  }
  if (world.chance(0.05)) panel.send(intent);
}

/** Has someone at the computer from now on, who looks at the panel a few times a second. */
export function attend(computer: Computer, oracle: Oracle, isResting: () => boolean) {
  const { world } = computer;
  world.after(world.between(60, 400), () => {
    if (!computer.isAsleep && !isResting()) press(computer, oracle);
    attend(computer, oracle, isResting);
  });
}
