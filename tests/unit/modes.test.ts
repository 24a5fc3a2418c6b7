import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal, heldCards, newGame } from '../../engine/games/mind/rules/game';
import { MODE_NAMES } from '../../engine/games/mind/rules/modes';
import { DEFAULT_OPTIONS, rulesFor } from '../../engine/games/mind/rules/options';
import { PRESET_NAMES } from '../../engine/games/mind/rules/presets';
import { seeded } from '../simulation/seeded';
import { dealt, playing, TestRoom } from './table';

const RAISE = { type: 'star', vote: 'raise' };
const revealed = ({ game }) => game.levels.at(-1).moves.map(({ kind, card }) => `${kind} ${card}`);

describe('Blind', () => {
  const blind = (hands, options) => playing(hands, { mode: 'blind', lives: 4, ...options });

  test('follows a win, from level 1 with the lives and stars that are left', () => {
    const table = playing([[10], [20]], { firstLevel: 1, lastLevel: 2, lives: 4 }).play(20);
    expect(table.all({ type: 'playOnBlind' }).game.rules.mode).toBe('classic');
    table.clearLevel().all({ type: 'playOnBlind' });
    expect(table.game).toMatchObject({ level: 1, lives: 3, stars: 2, faceDown: ['up'] });
  });

  test('starts at level 1 even after a game that began higher', () => {
    const table = new TestRoom(2).start({ custom: { firstLevel: 4, lastLevel: 4 } }).clearLevel();
    expect(table.all({ type: 'playOnBlind' }).game).toMatchObject({ level: 1, outcome: null });
  });

  test('does not follow a defeat', () => {
    const table = playing([[10], [20]], { lives: 1 })
      .play(20)
      .all({ type: 'playOnBlind' });
    expect(table.view.phase).toBe('lost');
  });

  test('tells nobody a value, or of a mistake, until the pile is turned over', () => {
    const table = blind([[10], [77], [88]]);
    const heard = table.overhear(2);
    table.play(77, 10);
    expect(table.view).toMatchObject({ phase: 'playing', game: { lives: 4 } });
    expect(table.moves).toEqual(['played null', 'played null']);
    expect(heard.map(({ type }) => type)).toContain('hint');
    expect(JSON.stringify(heard)).not.toMatch(/"card":\d|mistake"|"mistakes":[^0]|late"/);
    expect(revealed(table.play(88))).toEqual(['mistake 77', 'late 10', 'played 88']);
    expect(table.game).toMatchObject({ level: 2, lives: 3 });
  });

  test.each([
    [[10, 20, 30, 40], 0, 0],
    [[30, 20, 10, 40], 1, 1],
    [[20, 10, 40, 30], 2, 1],
    [[20, 40, 10, 30], 2, 1],
  ])('%j costs %i, or %i at one life a level', (order, each, once) => {
    const hands = [[10], [20], [30], [40]];
    expect(blind(hands).play(...order).game.lives).toBe(4 - each);
    expect(blind(hands, { oneLifePerLevel: true }).play(...order).game.lives).toBe(4 - once);
  });

  test('a stop between two cards changes no verdict', () => {
    const table = blind([[10], [20], [30]])
      .play(30)
      .send(0, { type: 'stop' })
      .settle();
    expect(table.moves).toEqual(['played null']);
    expect(table.go().play(20, 10).game.lives).toBe(3);
  });

  test('the last life goes at the reveal, and earns no reward', () => {
    const table = blind([[10], [20]], { lives: 1, firstLevel: 3 }).play(20);
    expect(table.view.phase).toBe('playing');
    expect(table.play(10).game).toMatchObject({ outcome: 'lost', lives: 0 });
  });

  test('stars are face up, and rewards as before', () => {
    const table = blind(
      [
        [10, 30],
        [20, 40],
      ],
      { firstLevel: 3 },
    ).all(RAISE);
    expect(table.moves).toEqual(['starred 10', 'starred 20']);
    expect(table.go().play(30, 40).game).toMatchObject({ level: 4, lives: 5, stars: 0 });
  });
});

describe('Extreme', () => {
  // A falling card is written as a negative number.
  const extreme = (hands, options) => playing(hands, { mode: 'extreme', ...options });

  test('deals from two colours of 1 to 50, with the setup of Classic', () => {
    const rules = rulesFor({ ...DEFAULT_OPTIONS, mode: 'extreme' }, 2);
    expect(rules).toMatchObject({ lastLevel: 12, lives: 2, stars: 1 });
    const game = { ...newGame(rules, seeded(1)), level: 50 };
    deal(game, [0, 1], seeded(2));
    const faces = Array.from({ length: 50 }, (_, index) => index + 1);
    expect(new Set(heldCards(game))).toEqual(new Set(faces.flatMap((face) => [face, -face])));
  });

  test('one pile rises while the other falls, each judged alone', () => {
    const table = extreme([
      [-48, -3, 40],
      [-20, 2, 45],
    ]).play(2, 40, -48, -20, 45, -3);
    expect(table.game).toMatchObject({ level: 2, lives: 2 });
  });

  test('only the lowest rising and the highest falling card can be played', () => {
    expect(extreme([[-48, -3, 1, 40], [45]]).play(-3, 40).moves).toEqual([]);
  });

  test('a mistake sets aside cards of its own pile only', () => {
    const table = extreme([
      [-48, -3, 1],
      [-20, 2],
    ]).play(-20);
    expect(table.moves).toEqual(['mistake -20', 'skipped -48']);
    expect(table.hands).toEqual([[-3, 1], [2]]);
  });

  test('mistakes on both piles in one run cost one life', () => {
    const table = extreme([
      [-48, 1, 50],
      [-20, 30],
    ])
      .press(-20)
      .pass(10)
      .press(30)
      .settle();
    expect(table.game.lives).toBe(1);
    expect(table.hands).toEqual([[1, 50], [30]]);
  });

  test('a star waits for each player who has a choice of discard', () => {
    const table = dealt(
      [
        [-48, -3, 1],
        [-20, 2, 9],
        [-7, -5],
      ],
      { mode: 'extreme' },
    ).all(RAISE);
    expect(table.view.seats.map(({ choosing }) => choosing)).toEqual([true, true, false]);
    expect(table.send(0, { type: 'discard', pile: 'down' }).settle().moves).toEqual([]);
    table.send(1, { type: 'discard', pile: 'up' }).settle();
    expect(table.hands).toEqual([[-3, 1], [-20, 9], [-5]]);
  });

  test('plays piles face down on schedule, with the rewards of Classic', () => {
    const table = new TestRoom(2).start({ mode: 'extreme' });
    const levels = { up: [], down: [] };
    for (let level = 1; level <= 12; level++) {
      for (const pile of table.game.faceDown) levels[pile].push(level);
      table.clearLevel();
    }
    expect(levels).toEqual({ up: [3, 6, 8, 10], down: [4, 6, 10, 12] });
    expect(table.game).toMatchObject({ outcome: 'won', lives: 5, stars: 3 });
  });

  test('a face-down pile is charged at the reveal, and the open one at once', () => {
    const table = extreme(
      [
        [-48, 1],
        [-20, 30],
      ],
      { firstLevel: 8, lives: 4 },
    ).play(30, -20);
    expect(table.moves).toEqual(['played null', 'mistake -20', 'skipped -48']);
    expect(table.game.lives).toBe(3);
    expect(table.go().play(1).game).toMatchObject({ level: 9, lives: 2 });
  });
});

describe('presets and options', () => {
  const rules = (options, players) => rulesFor({ ...DEFAULT_OPTIONS, ...options }, players);

  test.each([2, 3, 4, 5, 6, 7, 8])('for %i, short is shorter and family is gentler', (players) => {
    const [standard, short, family] = PRESET_NAMES.map((preset) => rules({ preset }, players));
    expect(short.lastLevel).toBeLessThan(standard.lastLevel);
    expect(family.lastLevel).toBeLessThan(standard.lastLevel);
    expect(family.deckSize).toBeLessThan(standard.deckSize);
    expect(family.lives).toBeGreaterThan(standard.lives);
  });

  test('every player sees the figures that the host chose', () => {
    const custom = { deckSize: 30, firstLevel: 3, lastLevel: 5, lives: 4, stars: 2 };
    const table = new TestRoom(2).start({ custom });
    expect(table.viewOf(1).game).toMatchObject({ rules: custom, level: 3, lives: 4, stars: 2 });
    expect(Math.max(...table.hands.flat())).toBeLessThanOrEqual(30);
  });

  test.each([
    [{ deckSize: 20, lastLevel: 12 }, 8, { lastLevel: 2 }],
    [{ firstLevel: 9, lastLevel: 4 }, 2, { firstLevel: 4, lastLevel: 4 }],
    [{ deckSize: 31 }, 2, { deckSize: 30 }],
    [{ deckSize: 2 }, 2, { deckSize: 20, lastLevel: 10 }],
  ])('the impossible %j for %i becomes %j', (custom, players, nearest) => {
    expect(rules({ custom }, players)).toMatchObject(nearest);
  });

  test('any choice can deal its last level', () => {
    const figure = fc.integer({ min: -5, max: 120 });
    const figures = {
      deckSize: figure,
      firstLevel: figure,
      lastLevel: figure,
      lives: figure,
      stars: figure,
    };
    const options = fc.record({
      mode: fc.constantFrom(...MODE_NAMES),
      preset: fc.constantFrom(...PRESET_NAMES),
      custom: fc.record(figures, { requiredKeys: [] }),
    });
    const canBeDealt = (chosen, players) => {
      const game = newGame(rules(chosen, players), seeded(1));
      expect(game.level).toBeLessThanOrEqual(game.rules.lastLevel);
      expect(game.lives).toBeGreaterThan(0);
      game.level = game.rules.lastLevel;
      deal(game, [...Array(players).keys()], seeded(2));
      expect(new Set(heldCards(game)).size).toBe(players * game.level);
    };
    fc.assert(fc.property(options, fc.integer({ min: 2, max: 8 }), canBeDealt), {
      seed: 1,
      numRuns: 500,
    });
  });

  test('the training pulse marks a game as assisted', () => {
    expect(new TestRoom(2).start({ pulseMs: 1000 }).go().game.assisted).toBe(true);
  });
});
