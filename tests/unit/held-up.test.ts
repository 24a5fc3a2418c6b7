import { describe, expect, test } from 'vitest';
import { playing } from './table';

// After repeated loss, a data channel holds everything in one direction for a second or two.

const HANDS = [
  [5, 90],
  [10, 15, 20, 25, 80],
  [12, 70],
];
const FIFTY = { upMs: 25, downMs: 25 };
const inPlay = (hands, broker) => playing(hands, { broker, lines: [FIFTY, FIFTY] });

/** For `ms`, the host's channels hold back the texts that `isHeld` picks. */
function holdUp(room, ms, isHeld = (_) => true) {
  const endsAt = room.world.now + ms;
  for (const channel of room.players[0].transport.channels.values()) {
    const send = channel.send.bind(channel);
    channel.send = (text, urgent) =>
      room.world.now < endsAt && isHeld(text)
        ? room.world.after(endsAt - room.world.now, () => send(text, urgent))
        : send(text, urgent);
  }
}

const pileOf = (room, seat) => room.viewOf(seat).game.moves.map(({ card }) => card);

describe('a card that a hint showed', () => {
  test('pauses nothing when only its view is late', () => {
    const room = inPlay(HANDS, 'plain');
    holdUp(room, 2500, (text) => text.startsWith('{"type":"view"'));
    expect(room.press(5).pass(6000).view.phase).toBe('playing');
  });

  test('stays on the pile and pauses nothing when all that follows it is late', () => {
    const room = inPlay(HANDS.slice(0, 2), 'plain');
    room.world.after(10, () => holdUp(room, 1600));
    holdUp(room, 1610, (text) => !text.startsWith('{"type":"hint"'));
    room.press(5).pass(500).press(10);
    expect(pileOf(room.pass(900), 1)).toEqual([5, 10]);
    expect(room.pass(6000).view.phase).toBe('playing');
  });

  test('pauses the table if the hint was late too', () => {
    const room = inPlay(HANDS.slice(0, 2), 'plain');
    holdUp(room, 2200, (text) => !text.startsWith('{"type":"ping"'));
    expect(room.press(5).pass(6000).view.pause).toMatchObject({ reason: 'silence', seat: 1 });
  });
});

test("a guest's presses don't keep the host on a route that no longer reaches them", () => {
  const room = inPlay(HANDS.slice(0, 2), 'tacit');
  holdUp(room, 5000);
  room.press(5);
  for (const card of [10, 15, 20, 25]) room.pass(400).press(card);
  expect(room.players[1].route).toBe('server');
  expect([room.pass(6000).view.phase, pileOf(room, 1)]).toEqual(['playing', [5, 10, 15, 20, 25]]);
});

test("an old reply doesn't keep the host on a route that no longer brings presses", () => {
  const room = inPlay(HANDS.slice(0, 2), 'tacit').play(5);
  const [channel] = room.players[1].transport.channels.values();
  const send = channel.send.bind(channel);
  let oldReply = '';
  channel.send = (text) => {
    oldReply = text;
    send(text, false);
  };
  room.pass(300);
  channel.send = () => {};
  room.press(10);
  for (let count = 0; count < 4; count++)
    room.pass(400).world.after(0, () => send(oldReply, false));
  expect([room.pass(6000).view.phase, pileOf(room, 0)]).toEqual(['playing', [5, 10]]);
});
