import { describe, expect, test } from 'vitest';
import { Panel } from '../simulation/world/panel';
import { playing } from './table';

const HANDS = [
  [5, 20, 90],
  [10, 80],
];

/** Passes through a hiccup of `ms`, in which `meanwhile` is done, and then a long calm. */
function through(room, start, ms, meanwhile = () => {}) {
  const phases = new Set();
  for (const player of room.players)
    player.onShown = ({ snapshot }) => phases.add(snapshot.table?.phase);
  const end = start();
  if (end) room.world.after(ms, end);
  meanwhile();
  room.pass(ms + 6000);
  return { wasPaused: phases.has('waiting') || phases.has('focus') };
}

describe.each([
  ['a guest', 1],
  ['the host', 0],
])('%s', (_, seat) => {
  const brokers = ['tacit', 'plain', 'public'];

  test.each(brokers)('rides out a 2 s dropout every 20 s, on a %s broker', (broker) => {
    const room = playing(HANDS, { broker });
    for (let count = 0; count < 3; count++) {
      expect(through(room, () => room.players[seat].disconnect(), 2000).wasPaused).toBe(false);
      room.pass(12_000);
    }
  });

  test('can press late in a dropout, and the stamp holds', () => {
    const room = playing(HANDS).play(5);
    const race = () => room.pass(1700).press(10).pass(30).press(20);
    expect(through(room, () => room.players[seat].disconnect(), 2000, race).wasPaused).toBe(false);
    expect(room.moves).toEqual(['played 5', 'played 10', 'played 20']);
  });

  test('rides out a 2 s stall of the call tab, with cards played in the panels', () => {
    const room = playing(HANDS);
    const tab = new Panel(room.players[seat], 'call');
    const play = () => room.pass(100).press(5).pass(100).press(10);
    expect(through(room, () => tab.freeze(2000), 2000, play).wasPaused).toBe(false);
    expect(room.moves).toEqual(['played 5', 'played 10']);
  });

  test('rides out a page hidden for 0.2 s, with a card played in order', () => {
    const room = playing(HANDS).play(...(seat === 0 ? [5] : []));
    const play = () => room.pass(100).press(seat === 0 ? 10 : 5);
    expect(through(room, () => room.players[seat].panel.hide(), 200, play).wasPaused).toBe(false);
  });

  test.each([
    ['hidden for 0.2 s', (player) => player.panel.hide(), 200],
    ['asleep for 1.2 s', (player) => player.sleep(false), 1200],
  ])('%s is charged for no card played meanwhile', (_, start, ms) => {
    const room = playing(seat === 0 ? [[10], [20, 90]] : [[20, 90], [10]]);
    through(
      room,
      () => start(room.players[seat]),
      ms,
      () => room.pass(100).press(20),
    );
    expect(room.view).toMatchObject({
      phase: 'focus',
      pause: { reason: 'away', seat },
      game: { lives: 2 },
    });
  });

  test('pauses the table with a hand that stays off screen for over a second', () => {
    const room = playing(HANDS);
    room.players[seat].panel.hide();
    expect(room.pass(990).view.phase).toBe('playing');
    expect(room.pass(300).view).toMatchObject({
      phase: 'waiting',
      pause: { reason: 'away', seat },
    });
  });

  test.each([
    [2, 'tacit', 2000],
    [2, 'plain', 2000],
    [2, 'public', 6000],
    [3, 'public', 2000],
  ])('is named when cut off from a table of %i, on a %s broker, for %i ms', (seats, broker, ms) => {
    const room = playing([...HANDS, [70]].slice(0, seats), { broker });
    through(
      room,
      () => room.players[seat].disconnect(),
      ms,
      () => room.press(5),
    );
    for (const index of room.players.keys())
      expect(room.viewOf(index)).toMatchObject({
        phase: 'focus',
        pause: { reason: 'silence', seat },
      });
  });
});

describe('a dropout', () => {
  test('pauses the table once a card has gone unseen for 1.5 s, and cards out of order go back', () => {
    const room = playing([[5, 20], [10]]);
    room.players[1].disconnect();
    expect(room.pass(1000).press(5).press(20).pass(1480).view.phase).toBe('playing');
    expect(room.pass(40).view).toMatchObject({
      phase: 'waiting',
      pause: { reason: 'silence', seat: 1, returned: [0] },
      game: { lives: 2 },
    });
    expect(room.hands).toEqual([[20], [10]]);
  });

  test('pauses both sides after 5 s, though no card was played', () => {
    const room = playing(HANDS);
    const phases = () => [0, 1].map((seat) => room.viewOf(seat).phase);
    room.players[1].disconnect();
    room.pass(4700);
    expect(phases()).toEqual(['playing', 'playing']);
    room.pass(320);
    expect(phases()).toEqual(['waiting', 'waiting']);
  });

  test("pauses for the guest's own card that nobody saw, which stands, and costs no life", () => {
    const room = playing(HANDS).play(5);
    const play = () => room.press(10).pass(1800).press(20).press(90);
    through(room, () => room.players[1].disconnect(), 2000, play);
    expect(room.view).toMatchObject({ pause: { reason: 'silence', seat: 1 }, game: { lives: 2 } });
    expect(room.moves).toEqual(['played 5', 'played 10', 'played 20']);
  });
});

test("a start that a guest misses is not put down to an earlier dropout of the host's", () => {
  const room = playing(HANDS, { broker: 'tacit' });
  through(room, () => room.players[0].disconnect(), 2000);
  room.send(0, { type: 'stop' }).settle().send(1, { type: 'ready', ready: true }).settle();
  const [channel] = room.players[0].transport.channels.values();
  const send = channel.send.bind(channel);
  channel.send = (text, urgent) => text.startsWith('{"type":"view"') || send(text, urgent);
  room.send(0, { type: 'ready', ready: true }).pass(1800);
  expect(room.view.pause).toMatchObject({ reason: 'silence', seat: 1 });
});

describe('a stalled call tab', () => {
  test('keeps the stamp of a press that it held', () => {
    const room = playing(HANDS).play(5);
    const tab = new Panel(room.players[1], 'call');
    const race = () => {
      room.pass(1000);
      tab.send({ type: 'playNext', run: room.view.run, pile: 'up' });
      room.pass(30).press(20);
    };
    expect(through(room, () => tab.freeze(2000), 2000, race).wasPaused).toBe(false);
    expect(room.moves).toEqual(['played 5', 'played 10', 'played 20']);
  });

  test("keeps that stamp though the host's panel locks the table meanwhile", () => {
    const room = playing(HANDS);
    const tab = new Panel(room.players[0], 'call');
    tab.freeze(1200);
    tab.send({ type: 'playNext', run: room.view.run, pile: 'up' });
    room.pass(30).press(10).pass(500).send(0, { type: 'lock', locked: true }).pass(2000);
    expect(room.moves).toEqual(['played 5', 'played 10']);
  });

  test('plays no second card for a press that its player repeated in the panel', () => {
    const room = playing(HANDS).play(5);
    const tab = new Panel(room.players[1], 'call');
    tab.freeze(1200);
    tab.send({ type: 'playNext', run: room.view.run, pile: 'up' });
    room.pass(800).press(10).pass(2000);
    expect(room.moves).toEqual(['played 5', 'played 10']);
    expect(room.view).toMatchObject({ pause: { reason: 'away', seat: 1 }, game: { lives: 2 } });
  });

  test('pauses the table after 5 s', () => {
    const room = playing(HANDS);
    new Panel(room.players[1], 'call').freeze(8000);
    expect(room.pass(4900).view.phase).toBe('playing');
    expect(room.pass(500).view.pause).toMatchObject({ reason: 'away', seat: 1 });
  });
});

test('face down, any card played while a hand was hidden pauses, so that a pause tells nothing', () => {
  const room = playing(HANDS, { mode: 'blind' });
  through(
    room,
    () => room.players[1].panel.hide(),
    200,
    () => room.press(5),
  );
  expect(room.view.pause).toMatchObject({ reason: 'away', seat: 1, returned: [0] });
});

describe.each([
  ['closes the panel', (player) => player.panel.close()],
  ['loses the network', (player) => player.disconnect()],
  ['is killed', (player) => player.kill(true)],
])('a player with no cards who %s', (_, go) => {
  test('pauses nothing, and holds up no verdict', () => {
    const room = playing([[20, 50, 90], [10], [30, 40]]).play(10);
    go(room.players[1]);
    expect(room.play(20).pass(8000).play(30).viewOf(2).phase).toBe('playing');
    expect(room.play(50).view).toMatchObject({ pause: { reason: 'mistake' }, game: { lives: 2 } });
  });
});

test('a player with no cards who comes back in mid-run pauses nothing either', () => {
  const room = playing([[20, 90], [10]]).play(10);
  const wake = room.players[1].sleep(true);
  room.pass(20_000);
  wake();
  expect(room.pass(6000).play(20).viewOf(1)).toMatchObject({
    phase: 'playing',
    game: { lives: 2 },
  });
});
