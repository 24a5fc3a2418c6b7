import { describe, expect, test } from 'vitest';
import { dealt, playing, TestRoom } from './table';

const RAISE = { type: 'star', vote: 'raise' };

describe('setup', () => {
  test.each([
    [2, 12, 2],
    [3, 10, 3],
    [4, 8, 4],
    [5, 6, 4],
    [6, 6, 4],
    [7, 5, 4],
    [8, 5, 4],
  ])('%i players get %i levels, %i lives and a star', (players, lastLevel, lives) => {
    const { game, hands } = new TestRoom(players).start();
    expect(game).toMatchObject({ level: 1, lives, stars: 1, rules: { lastLevel, deckSize: 100 } });
    expect(hands.map((hand) => hand.length)).toEqual(Array(players).fill(1));
  });

  test('one player cannot start, and a seventeenth watches', () => {
    expect(new TestRoom(1).start().view.phase).toBe('lobby');
    expect(
      new TestRoom(17)
        .start()
        .hands.map(({ length }) => length)
        .slice(15),
    ).toEqual([1, 0]);
  });

  test('level N deals N each, from all 100 cards shuffled again, until the last is won', () => {
    const table = new TestRoom(2).start();
    const seen = new Set();
    for (let level = 1; level <= 12; level++) {
      expect(table.game).toMatchObject({ level, outcome: null });
      expect(table.hands.map((hand) => hand.length)).toEqual([level, level]);
      expect(new Set(table.hands.flat()).size).toBe(2 * level);
      for (const card of table.hands.flat()) seen.add(card);
      table.clearLevel();
    }
    expect([...seen].filter((card) => card < 1 || card > 100)).toEqual([]);
    expect(table.viewOf(1)).toMatchObject({ phase: 'won', game: { lives: 5, stars: 3 } });
  });
});

describe('focus', () => {
  test('play starts only when all are ready, and Ready can be taken back', () => {
    const table = dealt([[10], [20], [30]]);
    table.send(0, { type: 'ready', ready: true }).send(1, { type: 'ready', ready: true }).settle();
    expect(table.viewOf(2).seats.map(({ ready }) => ready)).toEqual([true, true, false]);
    table.send(1, { type: 'ready', ready: false }).settle();
    expect(table.send(2, { type: 'ready', ready: true }).settle().view.phase).toBe('focus');
    expect(table.send(1, { type: 'ready', ready: true }).settle().view.phase).toBe('countdown');
  });

  test('a card pressed in a pause or the countdown stays in its hand', () => {
    const table = dealt([[10], [20]]).play(20);
    table.all({ type: 'ready', ready: true }).press(20).pass(3000);
    expect(table.view.phase).toBe('playing');
    expect(table.hands).toEqual([[10], [20]]);
  });

  test.each([
    ['stop', (table) => table.send(1, { type: 'stop' }).settle()],
    ['mistake', (table) => table.play(20)],
    ['star', (table) => table.all(RAISE)],
  ])('all ready again after a %s', (reason, cause) => {
    const table = playing([
      [10, 30],
      [20, 40],
    ]);
    cause(table).pass(5000);
    expect(table.viewOf(1)).toMatchObject({ phase: 'focus', pause: { reason } });
    expect(table.view.seats.map(({ ready }) => ready)).toEqual([false, false]);
  });
});

describe('play', () => {
  test('has no turns, and everyone sees the pile and the size of each hand', () => {
    const table = playing([
      [10, 11, 50],
      [20, 40, 60],
    ]).play(10, 11, 20);
    expect(table.moves).toEqual(['played 10', 'played 11', 'played 20']);
    expect(table.viewOf(1).game.moves.map(({ seat }) => seat)).toEqual([0, 0, 1]);
    expect(table.viewOf(1).seats.map(({ cards }) => cards)).toEqual([1, 2]);
  });

  test('takes only the lowest card of a hand', () => {
    const table = playing([
      [10, 30],
      [20, 40],
    ]).play(30, 40);
    expect(table.moves).toEqual([]);
    expect(table.game.lives).toBe(2);
  });

  test('anyone may stop, in the countdown too, as often as they like and for free', () => {
    const table = playing([[10], [20], [30]]).play(10);
    for (const seat of [0, 1, 2, 0]) {
      expect(table.send(seat, { type: 'stop' }).settle().view.pause).toMatchObject({ seat });
      table.go();
    }
    table.send(0, { type: 'stop' }).settle().all({ type: 'ready', ready: true });
    expect(table.view.phase).toBe('countdown');
    expect(table.send(1, { type: 'stop' }).pass(3000).view.phase).toBe('focus');
    expect(table.game).toMatchObject({ lives: 3, stars: 1 });
    expect(table.hands).toEqual([[], [20], [30]]);
  });
});

describe('a mistake', () => {
  test('costs one life however many cards it skips, and the level goes on', () => {
    const table = playing([
      [10, 12, 60],
      [11, 70],
      [50, 80],
    ]).play(50);
    expect(table.game).toMatchObject({ level: 1, lives: 2 });
    expect(table.hands).toEqual([[60], [70], [80]]);
    expect(table.viewOf(1).pause.moves).toMatchObject([
      { kind: 'mistake', card: 50, seat: 2 },
      { kind: 'skipped', card: 10, seat: 0 },
      { kind: 'skipped', card: 11, seat: 1 },
      { kind: 'skipped', card: 12, seat: 0 },
    ]);
    expect(table.go().play(60, 70, 80).game).toMatchObject({ level: 2, lives: 2 });
  });

  test('that empties the hands completes the level', () => {
    expect(playing([[10], [20]]).play(20).game).toMatchObject({ level: 2, lives: 1 });
  });

  test('that takes the last life is a defeat, before any reward', () => {
    const { game } = playing([[10], [20]], { firstLevel: 3, lives: 1 }).play(20);
    expect(game).toMatchObject({ outcome: 'lost', level: 3, lives: 0 });
  });

  test('that ends the game shows the cards still held, and the team can play again', () => {
    const table = playing(
      [
        [10, 30],
        [20, 40],
      ],
      { lives: 1 },
    ).play(20);
    expect(table.viewOf(1).phase).toBe('lost');
    expect(table.viewOf(1).game.leftover).toEqual([
      { seat: 0, cards: [30] },
      { seat: 1, cards: [40] },
    ]);
    table.all({ type: 'playAgain' });
    expect(table.game).toMatchObject({ outcome: null, level: 1, lives: 1, leftover: [] });
  });
});

describe('a star', () => {
  const HANDS = [
    [5, 10, 30],
    [20, 40],
  ];

  test.each(['in play', 'in a pause'])('%s takes the lowest card of each, and no life', (when) => {
    const table = playing(HANDS).play(5);
    if (when === 'in a pause') table.send(0, { type: 'stop' }).settle();
    table.all(RAISE);
    expect(table.moves).toEqual(['played 5', 'starred 10', 'starred 20']);
    expect(table.game).toMatchObject({ stars: 0, lives: 2 });
    expect(table.hands).toEqual([[30], [40]]);
  });

  test('leaves the top of the pile, so a card below a discard is still good', () => {
    const table = dealt([
      [10, 12],
      [50, 60],
    ])
      .all(RAISE)
      .go()
      .play(12);
    expect(table.moves.at(-1)).toBe('played 12');
    expect(table.game.lives).toBe(2);
  });

  test('needs everyone, players with no cards included', () => {
    const table = playing([[5], [20, 40], [30, 50]]).play(5);
    table.send(1, RAISE).send(2, RAISE).settle();
    expect(table.view).toMatchObject({ phase: 'playing', game: { stars: 1 } });
    expect(table.send(0, RAISE).settle().hands).toEqual([[], [40], [50]]);
  });

  test.each([
    [
      'a hand is lowered',
      (table) => table.send(1, { type: 'star', vote: 'lower' }),
      [true, false, false],
    ],
    [
      'anyone declines',
      (table) => table.send(2, { type: 'star', vote: 'decline' }),
      [false, false, false],
    ],
    ['a card is played', (table) => table.press(10), [false, false, false]],
  ])('is off when %s', (_, command, raised) => {
    const table = playing([[10, 40], [20], [30]])
      .send(0, RAISE)
      .send(1, RAISE)
      .settle();
    expect(
      command(table)
        .settle()
        .view.seats.map(({ star }) => star),
    ).toEqual(raised);
    expect(table.send(2, RAISE).settle().game.stars).toBe(1);
  });

  test('cannot be thrown with none left', () => {
    const table = dealt(HANDS, { stars: 0 }).all(RAISE).go().all(RAISE);
    expect(table.view).toMatchObject({ phase: 'playing', game: { stars: 0, moves: [] } });
  });

  test('that empties the hands completes the level', () => {
    expect(playing([[10], [20]]).all(RAISE).game).toMatchObject({ level: 2, stars: 0, lives: 2 });
  });
});

describe('rewards', () => {
  test('are a star at levels 2, 5 and 8, and a life at 3, 6 and 9', () => {
    const table = new TestRoom(2).start({ custom: { lives: 1, stars: 0 } });
    const after = Array.from({ length: 12 }, () => table.clearLevel().game);
    expect(after.map(({ stars }) => stars)).toEqual([0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3]);
    expect(after.map(({ lives }) => lives)).toEqual([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
  });

  test('stop at 5 lives and 3 stars', () => {
    const table = new TestRoom(2).start({ custom: { firstLevel: 2, lives: 5, stars: 3 } });
    expect(table.clearLevel().clearLevel().game).toMatchObject({ level: 4, lives: 5, stars: 3 });
  });

  test('include that of the last level', () => {
    const { game } = new TestRoom(4).start({ custom: { firstLevel: 8 } }).clearLevel();
    expect(game).toMatchObject({ outcome: 'won', stars: 2 });
  });
});

describe('forgiving', () => {
  const FORGIVE = { type: 'forgive', agree: true };
  const HANDS = [
    [10, 30],
    [20, 40],
  ];

  test('takes back one life when all agree, and marks the game as assisted', () => {
    const table = playing(HANDS).play(20).send(0, FORGIVE).settle();
    expect(table.game).toMatchObject({ lives: 1, assisted: false });
    expect(table.send(1, FORGIVE).settle().game).toMatchObject({ lives: 2, assisted: true });
    expect(table.all(FORGIVE).game.lives).toBe(2);
    expect(table.hands).toEqual([[30], [40]]);
  });

  test('is not on offer with no life lost, or once play has started again', () => {
    expect(dealt(HANDS).all(FORGIVE).game.lives).toBe(2);
    const table = playing(HANDS).play(20).go().send(0, { type: 'stop' }).settle();
    expect(table.all(FORGIVE).game).toMatchObject({ lives: 1, canForgive: false });
  });

  test('the last life deals the level again, since the defeat showed the hands', () => {
    const table = playing(HANDS, { lives: 1, firstLevel: 2 }).play(20).all(FORGIVE);
    expect(table.game).toMatchObject({ outcome: null, level: 2, lives: 1, moves: [] });
    expect(table.hands.map((hand) => hand.length)).toEqual([2, 2]);
  });

  test('the last life, lost on the last card, completes the level', () => {
    const table = playing([[10], [20]], { lives: 1, firstLevel: 2 })
      .play(20)
      .all(FORGIVE);
    expect(table.game).toMatchObject({ outcome: null, level: 3, lives: 1, stars: 2 });
  });
});
