import {
  chooseMove,
  markChanges,
  newPlayer,
  openingJump,
} from '../../../engine/games/the-game/bots/choices';
import type { SeatView } from '../../../engine/games/the-game/bots/seen';
import type { TheGameCommand } from '../../../engine/games/the-game/commands';
import { cardsLeft } from '../../../engine/games/the-game/rules/board';
import { type Game, gameAfter, handOf, newGame } from '../../../engine/games/the-game/rules/deal';
import type { Variant } from '../../../engine/games/the-game/rules/options';
import type { Skill } from '../../../engine/room/skills';
import { seeded } from '../seeded';

export interface Setup {
  players: number;
  skill: Skill;
  variant: Variant;
  hasMarks: boolean;
}

/** Wraps each choice of a move, to time it or to look at it. */
export type Observer = (choose: () => TheGameCommand, game: Game) => TheGameCommand;

/**
 * The cards left after a game among bots, under the rules that the host applies. It skips their
 * waits, but keeps the order that those give: marks first, then the next card.
 */
export function playGame(
  { players, skill, variant, hasMarks }: Setup,
  seed: number,
  observe: Observer = (choose) => choose(),
): number {
  const random = seeded(seed);
  const bots = Array.from({ length: players }, (_, seat) => ({ seat, player: newPlayer(skill) }));
  let game = newGame(
    bots.map(({ seat }) => seat),
    variant,
    random,
  );
  const viewOf = (me: number): SeatView => ({
    board: game.board,
    hand: handOf(game, me),
    me,
    people: [],
  });
  const send = (seat: number, command: TheGameCommand): void => {
    const after = gameAfter(game, seat, command);
    if (!after) throw new Error(`Seed ${seed}: the rules forbid ${JSON.stringify(command)}`);
    game = after;
  };

  const jumps = bots.map(({ seat }) => openingJump(viewOf(seat)));
  send(jumps.indexOf(Math.min(...jumps)), { type: 'goFirst' });
  while (!game.board.outcome) {
    const active = bots.find(({ seat }) => seat === game.board.active);
    if (!active) throw new Error(`Seed ${seed}: it is nobody's turn`);
    for (const { seat, player } of bots.filter((bot) => hasMarks && bot !== active)) {
      for (const mark of markChanges(player, viewOf(seat))) send(seat, mark);
    }
    send(
      active.seat,
      observe(() => chooseMove(active.player, viewOf(active.seat), random), game),
    );
  }
  return cardsLeft(game.board);
}

/** The weights were tuned on other deals than these. */
const FIRST_SEED = 1_000_000;

export function measure(
  setup: Setup,
  games: number,
  observe?: Observer,
): { winRate: number; meanLeft: number } {
  const left = Array.from({ length: games }, (_, index) =>
    playGame(setup, FIRST_SEED + index, observe),
  );
  return {
    winRate: left.filter((cards) => cards === 0).length / games,
    meanLeft: left.reduce((sum, cards) => sum + cards, 0) / games,
  };
}
