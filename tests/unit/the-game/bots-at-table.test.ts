import { describe, expect, test } from 'vitest';
import { PACE_MS } from '../../../engine/games/the-game/bots/bot';
import { GameRoom, TWO, underWay } from './table';

/** A person in seat 0, and bots with the other hands. */
function withBots(hands, { skill = 'steady', drawPile = undefined } = {}) {
  const room = new GameRoom(1);
  for (const _ of hands.slice(1)) room.act(0, { type: 'addBot', skill });
  return room.begin().deal(hands, drawPile);
}

const MINE = [20, 30, 44, 50, 60, 70, 80];
const until = (room, isSo) => expect(room.world.until(isSo, 60_000)).toBe(true);

describe('who goes first', () => {
  test('is left to the people for a while, and is then the bot with the best opening', () => {
    const room = withBots([MINE.slice(1), [25, 35, 45, 55, 65, 75], [2, 4, 47, 57, 67, 77]]);
    expect(room.pass(PACE_MS.leaveStartToPeople - 3000).view.phase).toBe('focus');
    until(room, () => room.board.active !== null);
    expect(room.board.active).toBe(2);
  });

  test('is never the bot in a practice', () => {
    const room = new GameRoom(1).act(0, { type: 'practise' });
    expect(room.pass(2 * PACE_MS.leaveStartToPeople).view.phase).toBe('focus');
  });
});

test('a bot shows each card for over a second, and then ends its turn', () => {
  const room = withBots([MINE, [31, 32, 33, 55, 65, 75, 99]])
    .act(0, { type: 'goFirst' })
    .turn(0, 'up-1', 20, 30);
  const times = [];
  while (room.board.active === 1 && times.length < 10) {
    const { moves, turn } = room.board;
    until(room, () => room.board.moves !== moves || room.board.turn !== turn);
    times.push(room.world.now);
  }
  expect(room.board.active).toBe(0);
  expect(times.length).toBeGreaterThan(2);
  for (const [index, at] of times.slice(1).entries())
    expect(at - times[index]).toBeGreaterThan(1000);
});

test("a bot's marks follow a person's cards, and their taking back", () => {
  const room = withBots([MINE, [34, 37, 48, 55, 65, 75, 85]]).act(0, { type: 'goFirst' });
  expect(room.place(0, 'up-1', 44).board.marks).toEqual([{ seat: 1, pile: 'up-1', strength: 3 }]);
  expect(room.act(0, { type: 'takeBack', card: 44 }).board.marks).toEqual([]);
});

test('a stuck bot ends the game', () => {
  const room = withBots([
    [2, 3, 98, 99],
    [50, 51],
  ]).act(0, { type: 'goFirst' });
  room.place(0, 'up-1', 98).place(0, 'up-2', 99).place(0, 'down-1', 2).place(0, 'down-2', 3);
  until(room, () => room.view.phase === 'lost');
  expect(room.board.active).toBe(1);
});

test("a bot finishes a leaver's turn", () => {
  const room = underWay(TWO)
    .turn(0, 'up-1', 20, 30)
    .place(1, 'down-1', 85)
    .act(1, { type: 'leave' });
  until(room, () => room.board.active === 0);
  expect(room.board.plays.slice(2, 4).map(({ seat, turn }) => [seat, turn])).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

test.each(['reload', 'takeover'])("a bot's turn goes on after a %s", (event) => {
  const room = new GameRoom(2).act(0, { type: 'addBot', skill: 'steady' }).begin();
  room.deal([MINE.slice(1), [25, 35, 45, 55, 65, 75], [2, 4, 47, 57, 67, 77]]);
  room.act(1, { type: 'goFirst' }).turn(1, 'down-1', 75, 65);
  until(room, () => room.viewOf(1).board.plays.length === 3);
  room.players[0].kill(true);
  if (event === 'reload') room.pass(2000).players[0].start();
  else {
    until(room, () => room.players[1].snapshot.canTakeOver);
    room.act(1, { type: 'takeOver' });
  }
  until(room, () => room.viewOf(1).board.turn === 3);
  expect(room.viewOf(1).board.plays.filter(({ seat }) => seat === 2).length).toBeGreaterThan(1);
});

test("a bot's marks and cards don't depend on the other hands or the draw pile", () => {
  const bot = [12, 31, 40, 58, 69, 88];
  const doings = (...others) => {
    const room = withBots([[20, 30, ...others.splice(0, 4)], bot, others], { skill: 'expert' });
    room.host.state.game.drawPile.sort((a, b) => (others[0] < 20 ? a - b : b - a));
    // The third seat's marks would rightly tell something of its hand, so its cards call for none.
    room.act(0, { type: 'goFirst' }).place(0, 'up-1', 20, 30).settle();
    const { marks } = room.board;
    room.act(0, { type: 'endTurn' });
    until(room, () => room.board.active === 2);
    return { marks, plays: room.board.plays };
  };
  const first = doings(10, 32, 78, 87, 16, 46, 47, 52, 53, 75);
  expect(first.marks).not.toEqual([]);
  expect(doings(61, 62, 63, 64, 45, 48, 49, 51, 54, 74)).toEqual(first);
});
