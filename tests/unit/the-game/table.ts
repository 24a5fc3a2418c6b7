import { fullDeck } from '../../../engine/games/the-game/rules/piles';
import { requireAck } from '../../../engine/room/host/state';
import { TestRoom } from '../table';

const NAME_A_TURN = /^(place|takeBack|endTurn|endGame)$/;

/** Real clients at a table of The Game. A player's index is their seat. */
export class GameRoom extends TestRoom {
  constructor(seats = 2, options = {}) {
    super(seats, { kind: 'the-game', ...options });
  }

  get board() {
    return this.view.board;
  }

  get secrets() {
    return this.host.state.game;
  }

  /** Sends it as the seat's screen would, and waits for everyone to hear. */
  act(seat, intent) {
    const turn = this.viewOf(seat).board?.turn;
    this.players[seat].send(NAME_A_TURN.test(intent.type) ? { turn, ...intent } : intent);
    return this.pass(300);
  }

  begin(variant = 'standard') {
    return this.act(0, { type: 'setOptions', options: { variant } }).act(0, { type: 'start' });
  }

  /**
   * Replaces the deal. The other cards are drawn in rising order. If `drawPile` is given, they lie
   * instead under the first rising pile's top card, which leaves it at the highest of them.
   */
  deal(hands, drawPile) {
    const others = fullDeck().filter(
      (card) => ![...hands.flat(), ...(drawPile ?? [])].includes(card),
    );
    const { board } = this.secrets;
    this.host.state.game = {
      hands,
      drawPile: drawPile ?? others,
      board: {
        ...board,
        players: board.players.map((player, index) => ({ ...player, cards: hands[index].length })),
        drawPile: (drawPile ?? others).length,
        plays: drawPile ? others.map((card) => ({ seat: 0, card, pile: 'up-1', turn: 0 })) : [],
      },
    };
    requireAck(this.host);
    return this.settle();
  }

  place(seat, pile, ...cards) {
    for (const card of cards) this.act(seat, { type: 'place', card, pile });
    return this;
  }

  turn(seat, pile, ...cards) {
    return this.place(seat, pile, ...cards).act(seat, { type: 'endTurn' });
  }
}

/** A game with these hands, in which the host has gone first. */
export const underWay = (hands, { variant, drawPile, ...options } = {}) =>
  new GameRoom(hands.length, options)
    .begin(variant)
    .deal(hands, drawPile)
    .act(0, { type: 'goFirst' });

export const TWO = [
  [20, 30, 40, 50, 60, 70, 80],
  [25, 35, 45, 55, 65, 75, 85],
];
export const THREE = [
  [20, 30, 40, 50, 60, 70],
  [25, 35, 45, 55, 65, 75],
  [27, 37, 47, 57, 67, 77],
];
