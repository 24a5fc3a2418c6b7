import { describe, expect, test } from 'vitest';
import { finaleOf } from '../../../engine/games/the-game/finale';
import { cardsLeft, cardsOwed, topsOf } from '../../../engine/games/the-game/rules/board';
import { newGame } from '../../../engine/games/the-game/rules/deal';
import { fits, jumpOf } from '../../../engine/games/the-game/rules/piles';
import { seeded } from '../../simulation/seeded';
import { GameRoom, THREE, TWO, underWay } from './table';

const cardsOn = (room) => room.board.plays.map(({ card }) => card);

describe('the deal', () => {
  test('cards run from 2 to 99, two piles rise from 1 and two fall from 100', () => {
    const { hands, drawPile, board } = newGame([0, 1, 2], 'standard', seeded(1));
    expect([...hands.flat(), ...drawPile].sort((a, b) => a - b)).toEqual(
      Array.from({ length: 98 }, (_, index) => index + 2),
    );
    expect(topsOf(board)).toEqual({ 'up-1': 1, 'up-2': 1, 'down-1': 100, 'down-2': 100 });
    expect(newGame([0, 1, 2], 'standard', seeded(2)).hands).not.toEqual(hands);
  });

  test.each([
    ['standard', [8, 7, 6, 6, 6]],
    ['expert', [8, 7, 6, 6, 6]],
    ['harder', [7, 6, 5, 5, 5]],
  ])('%s hands for one to five players are %j', (variant, sizes) => {
    for (const [index, size] of sizes.entries()) {
      const room = new GameRoom(index + 1).begin(variant);
      expect(room.hands.map(({ length }) => length)).toEqual(Array(index + 1).fill(size));
      expect(room.board.drawPile).toBe(98 - size * (index + 1));
    }
  });

  test('players see their hands, anyone goes first, and turns go round in seat order', () => {
    const room = new GameRoom(3).begin().deal(THREE);
    expect(room.view.phase).toBe('focus');
    expect(room.hands).toEqual(THREE);
    expect(cardsOn(room.place(0, 'up-1', 20))).toEqual([]);
    room.act(1, { type: 'goFirst' }).act(0, { type: 'goFirst' });
    expect(room.view).toMatchObject({ phase: 'playing', board: { active: 1 } });
    expect(room.turn(1, 'up-1', 25, 35).board.active).toBe(2);
    expect(room.turn(2, 'up-1', 37, 47).board.active).toBe(0);
    expect(room.turn(0, 'up-1', 50, 60).board.active).toBe(1);
  });
});

describe('a turn', () => {
  test('is at least two cards on any piles, and then the hand is drawn back to full', () => {
    const room = underWay(TWO);
    expect(cardsOwed(room.board)).toBe(2);
    expect(room.turn(0, 'up-1', 20).board.active).toBe(0);
    expect(cardsOwed(room.board)).toBe(1);
    room.place(0, 'down-2', 80, 70);
    expect(room.hands[0]).toEqual([30, 40, 50, 60]);
    room.act(0, { type: 'endTurn' });
    expect(room.hands[0]).toEqual([2, 3, 4, 30, 40, 50, 60]);
    expect(room.board).toMatchObject({ active: 1, drawPile: 81 });
  });

  test('takes only a card that its player holds, and that goes the right way', () => {
    const room = underWay(TWO).place(0, 'up-1', 50).place(0, 'down-1', 40);
    const { turn } = room.board;
    // Straight to the host, since the client itself would send none of these.
    const force = (seat, card, pile, named = turn) =>
      room.host.type.apply(room.host, seat, {
        command: { type: 'place', turn: named, card, pile },
      });
    force(0, 20, 'up-1');
    force(0, 60, 'down-1');
    force(0, 55, 'up-1');
    force(1, 55, 'up-1');
    force(0, 60, 'up-1', turn - 1);
    expect(room.secrets.board.plays).toHaveLength(2);
    force(0, 60, 'up-1');
    expect(room.secrets.board.plays).toHaveLength(3);
  });

  test('may go back by exactly 10, on either kind of pile, as often as one likes', () => {
    const tops = { 'up-1': 47, 'up-2': 1, 'down-1': 47, 'down-2': 100 };
    const fitting = (pile) =>
      [36, 37, 38, 46, 48, 56, 57, 58].filter((card) => fits(tops, { card, pile }));
    expect(fitting('up-1')).toEqual([37, 48, 56, 57, 58]);
    expect(fitting('down-1')).toEqual([36, 37, 38, 46, 57]);
    expect(jumpOf(tops, { card: 38, pile: 'down-1' })).toBe(9);
    const room = underWay(TWO).place(0, 'up-1', 40, 30, 20).place(0, 'down-1', 50, 60, 70);
    expect(topsOf(room.board)).toMatchObject({ 'up-1': 20, 'down-1': 70 });
  });

  test.each(['expert', 'harder'])('is at least three cards in the %s game', (variant) => {
    const room = underWay(
      TWO.map((hand) => hand.slice(0, variant === 'harder' ? 6 : 7)),
      { variant },
    );
    expect(room.turn(0, 'up-1', 20, 30).board.active).toBe(0);
    expect(room.turn(0, 'up-1', 40).board.active).toBe(1);
  });

  test.each(['standard', 'expert'])('is one card with no draw pile, in the %s game', (variant) => {
    const room = underWay([[20, 50], [30], [40, 60]], { variant, drawPile: [] });
    expect(room.act(0, { type: 'endTurn' }).board.active).toBe(0);
    expect(room.turn(0, 'up-2', 20).board.active).toBe(1);
  });

  test('still owes two while one card is left to draw, and draws only that', () => {
    const room = underWay(TWO, { drawPile: [9] });
    expect(room.turn(0, 'up-2', 20).board.active).toBe(0);
    expect(room.turn(0, 'up-2', 30).hands[0]).toEqual([9, 40, 50, 60, 70, 80]);
    expect(cardsOwed(room.board)).toBe(1);
  });

  test('passes over players with no cards', () => {
    const room = underWay([[20, 50, 70], [30], [40, 60]], { drawPile: [] });
    room.turn(0, 'up-2', 20).place(1, 'up-2', 30).turn(2, 'up-2', 40);
    expect(room.turn(0, 'up-2', 50).board.active).toBe(2);
  });

  test('ends by itself when the hand is empty', () => {
    const room = underWay(TWO).place(0, 'up-1', ...TWO[0]);
    expect(room.board.active).toBe(1);
    expect(room.hands[0]).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  test('lets a card be taken back from the top of its pile, until it ends', () => {
    const room = underWay(TWO).place(0, 'up-1', 20, 30).place(0, 'down-1', 80);
    const takeBack = (seat, card) => cardsOn(room.act(seat, { type: 'takeBack', card }));
    expect(takeBack(0, 20)).toEqual([20, 30, 80]);
    expect(takeBack(1, 30)).toEqual([20, 30, 80]);
    expect(takeBack(0, 30)).toEqual([20, 80]);
    expect(takeBack(0, 20)).toEqual([80]);
    expect(room.hands[0]).toEqual([20, 30, 40, 50, 60, 70]);
    expect(cardsOwed(room.board)).toBe(1);
    room.turn(0, 'down-1', 70);
    expect(takeBack(0, 70)).toEqual([80, 70]);
    expect(takeBack(1, 70)).toEqual([80, 70]);
  });
});

test('anyone marks a pile at one of three strengths, until their own turn begins', () => {
  const room = underWay(THREE);
  const mark = (seat, pile, strength) => room.act(seat, { type: 'mark', pile, strength });
  const marks = () => room.viewOf(2).board.marks.map(Object.values).map(String).sort();
  mark(0, 'up-1', 1);
  mark(1, 'up-1', 1);
  mark(1, 'up-1', 3);
  mark(2, 'down-1', 2);
  mark(2, 'down-2', 2);
  mark(2, 'down-2', 0);
  mark(2, 'up-2', 4);
  expect(marks()).toEqual(['0,up-1,1', '1,up-1,3', '2,down-1,2']);
  // It is a request, and forbids nothing.
  room.turn(0, 'up-1', 20, 30);
  expect(marks()).toEqual(['0,up-1,1', '2,down-1,2']);
});

describe('the end', () => {
  function nearlyStuck(...hand) {
    const room = underWay([[2, 3, 95, 96, 97, 98, 99], hand]);
    return room
      .place(0, 'down-1', 2)
      .place(0, 'down-2', 3)
      .place(0, 'up-1', 99)
      .turn(0, 'up-2', 97);
  }

  test("comes when the player whose turn it is can't play the least, and scores every card left", () => {
    const room = nearlyStuck(12, 40, 41, 42, 43, 44, 45);
    expect(room.act(1, { type: 'endGame' }).view.phase).toBe('playing');
    room.place(1, 'down-1', 12);
    expect(room.act(0, { type: 'endGame' }).view.phase).toBe('playing');
    expect(room.act(1, { type: 'endGame' }).view.phase).toBe('lost');
    expect(cardsLeft(room.board)).toBe(93);
    expect(finaleOf(room.board).verdict).toBe('lost');
  });

  test('is not for a player who has played the least', () => {
    const room = nearlyStuck(12, 13, 41, 42, 43, 44, 45);
    room.place(1, 'down-1', 12).place(1, 'down-2', 13);
    expect(room.act(1, { type: 'endGame' }).view.phase).toBe('playing');
  });

  test('is excellent under 10, and a win at 0', () => {
    const verdictWith = (drawPile) => finaleOf({ players: [], plays: [], drawPile }).verdict;
    expect([0, 1, 9, 10].map(verdictWith)).toEqual(['won', 'excellent', 'excellent', 'lost']);
    const room = underWay([[20], [30]], { drawPile: [] })
      .place(0, 'up-2', 20)
      .place(1, 'up-2', 30);
    expect(room.viewOf(1).phase).toBe('won');
    expect(cardsLeft(room.board)).toBe(0);
  });

  test('leads to another game once every person has asked for one', () => {
    const room = underWay([[20], [30]], { drawPile: [] })
      .place(0, 'up-2', 20)
      .place(1, 'up-2', 30);
    room.act(1, { type: 'playAgain' }).act(1, { type: 'stay' }).act(0, { type: 'playAgain' });
    expect(room.view).toMatchObject({ phase: 'won', playingAgain: [0] });
    expect(room.act(1, { type: 'playAgain' }).view.phase).toBe('focus');
    expect(cardsLeft(room.board)).toBe(98);
  });
});
