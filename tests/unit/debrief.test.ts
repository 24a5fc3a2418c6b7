import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { leansIn } from '../../engine/games/mind/debrief/pace';
import { closestRace } from '../../engine/games/mind/debrief/races';
import { convergence, runners } from '../../engine/games/mind/debrief/team';
import { pileOf } from '../../engine/games/mind/rules/cards';
import { DEFAULT_OPTIONS, rulesFor } from '../../engine/games/mind/rules/options';
import { moveSchema } from '../../engine/games/mind/rules/schemas';
import { NO_TOTALS, totalsOf } from '../../engine/games/mind/rules/totals';
import { seeded } from '../simulation/seeded';
import { timedGame } from './timed-levels';

const rulesOf = (players, mode = 'classic') => rulesFor({ ...DEFAULT_OPTIONS, mode }, players);

const level = (...rows) => ({
  level: 3,
  faceDown: [],
  livesLost: 0,
  reward: null,
  moves: rows.map(([seat, card, atMs, kind = 'played', closeMs]) => ({
    seat,
    card,
    pile: pileOf(card),
    atMs,
    kind,
    closeMs,
  })),
});

describe('the closest call', () => {
  const call = (...levels) => {
    const found = closestRace(levels);
    return found && [found.first.card, found.second.card, found.marginMs];
  };

  test("is the shortest time between two players' cards, and never between one player's", () => {
    const record = level([0, 5, 2000], [0, 6, 2100], [1, 20, 9000], [0, 24, 9400], [1, 25, 11000]);
    expect(call(record)).toEqual([20, 24, 400]);
  });

  test('is the pair that the window only just saved, in whichever order it is listed', () => {
    const [lower, higher] = [
      [0, 41, 9070],
      [1, 42, 9000, 'played', 70],
    ];
    const earlier = level([0, 8, 3010], [1, 9, 3000, 'played', 10]);
    expect(call(earlier, level([0, 30, 8990], lower, higher))).toEqual([41, 42, -70]);
    expect(call(level(higher, lower))).toEqual([41, 42, -70]);
  });

  test('is not the last player emptying their hand, unless there was no other', () => {
    const rush = [
      [0, 30, 9000],
      [1, 90, 9300],
    ];
    expect(call(level([1, 25, 7000], ...rush))).toEqual([25, 30, 2000]);
    expect(call(level(...rush))).toEqual([30, 90, 300]);
  });

  test('never spans a mistake or a star', () => {
    expect(call(level([0, 9, 900, 'mistake'], [1, 4, 900, 'skipped'], [1, 10, 1000]))).toBeNull();
    expect(call(level([0, 9, 900], [0, 12, 950, 'starred'], [1, 20, 1000]))).toBeNull();
  });

  test('compares cards on one pile only', () => {
    expect(call(level([0, -48, 1000], [1, 3, 1010], [1, -44, 3000]))).toEqual([-48, -44, 2000]);
  });
});

describe('a lean', () => {
  const leans = (...rows) =>
    leansIn(level(...rows), rulesOf(2)).map(({ seat, lean }) => [seat, Math.round(lean * 100)]);

  test('compares waits for the same gap, and leaves out the last player’s rush', () => {
    expect(leans([0, 10, 4300], [1, 20, 12600], [0, 60, 13000], [0, 90, 13300])).toEqual([
      [0, -35],
      [1, 35],
    ]);
  });

  test('times a card from the star before it', () => {
    const star = [
      [0, 30, 20000, 'starred'],
      [1, 15, 20000, 'starred'],
    ];
    const [[, first], [, second]] = leans([0, 10, 4300], ...star, [1, 20, 24300], [0, 60, 25000]);
    expect(first).toBe(second);
  });

  test('counts a skipped card as slow, unless the mistake came too soon to tell', () => {
    const skippedAt = (atMs) =>
      leans([0, 10, 4300], [0, 50, atMs, 'mistake'], [1, 40, atMs, 'skipped']).map(
        ([seat]) => seat,
      );
    expect(skippedAt(20000)).toEqual([0, 0, 1]);
    expect(skippedAt(6000)).toEqual([0, 0]);
  });
});

describe('over 100 games at known paces', () => {
  const games = (rules, tableAt) =>
    Array.from({ length: 100 }, (_, seed) => timedGame(rules, seeded(seed), tableAt));

  test.each(['classic', 'extreme'])('%s finds who is a fifth fast and who is slow', (mode) => {
    const rules = rulesOf(3, mode);
    const found = games(rules, () => ({ paces: [1200, 800, 1000] })).filter((levels) => {
      const [first, , last] = runners(levels, rules);
      return [first.seat, first.runs, last.seat, last.runs].join() === '1,fast,0,slow';
    });
    expect(found.length).toBeGreaterThanOrEqual(90);
  });

  test('equal players are seldom told apart', () => {
    const rules = rulesOf(3);
    const verdicts = games(rules, () => ({ paces: [1000, 1000, 1000] })).flatMap((levels) =>
      runners(levels, rules),
    );
    expect(verdicts.filter(({ runs }) => runs === 'even').length).toBeGreaterThanOrEqual(270);
  });

  test.each([
    ['closer', (at) => 1.6 ** (1 - at / 10)],
    ['apart', (at) => 1.6 ** (at / 10)],
    ['steady', () => 1.2],
  ])('a team is seen to come %s', (trend, ratioAt) => {
    const rules = rulesOf(3);
    const found = games(rules, (at) => ({ paces: [1000 / ratioAt(at), 1000, 1000 * ratioAt(at)] }))
      .map((levels) => convergence(levels, rules).trend)
      .filter((seen) => seen === trend);
    expect(found.length).toBeGreaterThanOrEqual(75);
  });
});

test('a game lost on level 1 claims nothing about anyone', () => {
  const levels = [level([0, 60, 5000, 'mistake'], [1, 40, 5000, 'skipped'])];
  expect(runners(levels, rulesOf(2)).map(({ runs }) => runs)).toEqual(['unknown', 'unknown']);
  expect(convergence(levels, rulesOf(2))).toBeNull();
  expect(totalsOf({ levels, abandoned: NO_TOTALS })).toMatchObject({
    played: 0,
    mistakes: 1,
    closeCalls: 0,
  });
});

test('any moves that a host could send give finite figures', () => {
  const move = fc.tuple(
    fc.nat(3),
    fc.integer({ min: -50, max: 100 }).filter(Boolean),
    fc.integer({ min: -1000, max: 60000 }),
    fc.constantFrom(...moveSchema.entries.kind.options),
  );
  fc.assert(
    fc.property(fc.array(fc.array(move, { size: 'medium' })), (rows) => {
      const levels = rows.map((moves) => level(...moves));
      const rules = rulesOf(4, 'extreme');
      const { early = 0, late = 0 } = convergence(levels, rules) ?? {};
      const figures = [early, late, ...runners(levels, rules).map(({ lean }) => lean)];
      expect(figures.every(Number.isFinite)).toBe(true);
    }),
    { seed: 5 },
  );
});
