import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { belongs, keysFor, vouchersOf, vouchFor } from '../../engine/kept/membership';
import { merge, nextPart } from '../../engine/kept/merge';
import {
  eveningsOf,
  headlineBest,
  isNewBest,
  nextChallenge,
  trendOf,
} from '../../engine/kept/progress';
import { readKept, withChange, writeKept } from '../../engine/kept/stored';
import { EMPTY_TABLE, keptTableSchema, LIMITS, membersOf } from '../../engine/kept/table';
import { MAX_GUEST_MESSAGE } from '../../engine/room/limits';

const CODE = 'ACFH23';
const WEEK = 7 * 24 * 3600_000;
const SEAT = '0'.repeat(32);

const member = (key, more = {}) => ({
  ...{ key, at: 1, name: 'Ann', colour: 0, seat: SEAT, voucher: null, hasLeft: false },
  ...more,
});
const result = (id, at, score, more = {}) => ({
  ...{ id, at, kind: 'mind', variant: 'b', isCustom: false, score, goal: 8, players: 4 },
  isWon: score === 8,
  ...more,
});
const played = (...results) => merge(EMPTY_TABLE, { results, bests: results });

describe('merging', () => {
  // Few times and ids, so that entries tie and collide, and enough of them to overflow each list.
  const at = fc.nat(5);
  const word = (count) => fc.nat(count).map(String);
  const key = (count) => word(count).map((text) => text.padStart(43, 'k'));
  const many = (entry, maxLength) => fc.array(entry, { maxLength, size: 'max' });
  const results = fc
    .tuple(word(500), at, fc.nat(8), fc.record({ variant: word(80) }))
    .map((fields) => result(...fields));
  const name = fc.constantFrom('Ann', '"'.repeat(160));
  const members = fc
    .tuple(key(90), fc.record({ at, name, hasLeft: fc.boolean() }))
    .map((fields) => member(...fields));
  const table = fc
    .record({
      names: many(fc.record({ at, name }), 2),
      members: many(members, 70),
      removed: many(fc.record({ key: key(250), at }), 130),
      settings: many(fc.record({ kind: word(6), at, options: word(2) }), 6),
      calls: many(fc.record({ call: word(6), at }), 6),
      bests: many(results, 60),
      results: many(results, 250),
    })
    .map((lists) => merge(EMPTY_TABLE, JSON.parse(JSON.stringify(lists))));
  const holds = (check) =>
    fc.assert(fc.property(table, table, table, check), { seed: 1, numRuns: 15 });

  test('is commutative', () => holds((a, b) => void expect(merge(a, b)).toEqual(merge(b, a))));

  test('is associative', () =>
    holds((a, b, c) => void expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)))));

  test('is idempotent', () =>
    holds((a, b) => {
      const both = merge(a, b);
      for (const again of [a, b, structuredClone(both)]) expect(merge(both, again)).toBe(both);
    }));

  test('stays within the limits, and reaches each of them', () => {
    const all = fc.sample(table, { seed: 1, numRuns: 12 }).reduce((a, b) => merge(a, b));
    expect(v.is(keptTableSchema, all)).toBe(true);
    for (const [list, limit] of Object.entries(LIMITS)) expect(all[list]).toHaveLength(limit);
  });

  test('in parts that each fit a message comes to the same', () =>
    holds((a, b) => {
      let known = b;
      for (let part = nextPart(a, known); part; part = nextPart(a, known)) {
        expect(JSON.stringify({ type: 'part', part }).length).toBeLessThan(MAX_GUEST_MESSAGE);
        known = merge(known, part);
      }
      expect(known).toEqual(merge(a, b));
    }));

  test('keeps a best after its game has fallen off the results', () => {
    const later = Array.from({ length: LIMITS.results }, (_, n) => result(`${n}`, 10 + n, 2));
    const both = merge(played(result('old', 1, 7)), played(...later));
    expect(both.results.map(({ id }) => id)).not.toContain('old');
    expect(headlineBest(both).id).toBe('old');
  });

  test('never brings back a removed member', () => {
    const gone = merge(EMPTY_TABLE, { removed: [{ key: 'mal', at: 1 }] });
    expect(membersOf(merge(gone, { members: [member('mal', { at: 99 })] }))).toEqual([]);
  });
});

describe('membership', () => {
  const [ann, ben, cat, dan] = ['ann', 'ben', 'cat', 'dan'].map((secret) => keysFor(secret, CODE));
  const letIn = (by, { key }) => member(key, { voucher: vouchFor(by, CODE, key) });
  const old = merge(EMPTY_TABLE, { members: [member(ann.key), letIn(ann, ben)] });
  const later = merge(old, { members: [letIn(ben, cat), letIn(cat, dan)] });
  const vouchers = vouchersOf(later, dan.key);

  test('is shown to an old copy through those who let each other in', () => {
    expect(belongs(old, CODE, dan.key, vouchers)).toBe(true);
    expect(belongs(old, CODE, dan.key, [])).toBe(false);
  });

  test.each([
    ['the member', dan],
    ['whoever let them in', cat],
    ['whoever let that one in', ben],
  ])('is not shown once %s has been removed', (_, { key }) => {
    expect(belongs(merge(old, { removed: [{ key, at: 2 }] }), CODE, dan.key, vouchers)).toBe(false);
  });

  test('is not shown by vouchers for someone else, for another table, or of nonsense', () => {
    expect(belongs(old, CODE, keysFor('eve', CODE).key, vouchers)).toBe(false);
    expect(belongs(old, 'XY2345', dan.key, vouchers)).toBe(false);
    expect(belongs(old, CODE, dan.key, [{ by: ann.key, signature: '_'.repeat(86) }])).toBe(false);
  });
});

describe('progress', () => {
  const ladder = ['a', 'b', 'c'].map((variant) => ({ variant, options: null }));
  const challenge = (...results) => nextChallenge(played(...results), 'mind', ladder);

  test('shows the best game of each evening', () => {
    const table = played(
      result('1', 0, 2),
      result('2', 3600_000, 4),
      result('3', 7200_000, 3),
      result('4', WEEK, 6),
      result('5', WEEK + 1, 90, { kind: 'other' }),
    );
    expect(eveningsOf(table, 'mind').map(({ score }) => score)).toEqual([4, 6]);
  });

  test('goes by game on the first evening, and claims a gain only under the same rules', () => {
    const first = [result('1', 0, 4), result('2', 1, 2)];
    const trend = (...later) => trendOf(played(...first, ...later), 'mind');
    expect(trend()).toEqual({ by: 'games', results: first, bettered: null });
    expect(trend(result('3', WEEK, 6))).toMatchObject({ by: 'evenings', bettered: { id: '1' } });
    expect(trend(result('3', WEEK, 6, { variant: 'a' })).bettered).toBeNull();
    expect(trend(result('3', WEEK, 4)).bettered).toBeNull();
  });

  test('a best is new if it beats an earlier game, and not if it equals one', () => {
    const table = played(result('1', 1, 3), result('2', 2, 5), result('3', 3, 5));
    expect(['1', '2', '3'].map((id) => isNewBest(table, id))).toEqual([false, true, false]);
    expect(isNewBest(played(result('1', 1, 3)), '1')).toBe(false);
  });

  test('custom rules make the headline only where there are no others', () => {
    const custom = result('1', 1, 8, { isCustom: true });
    expect(headlineBest(played(custom)).id).toBe('1');
    expect(headlineBest(played(custom, result('2', 2, 3))).id).toBe('2');
  });

  test('the challenge is to win what was played, and then the next up', () => {
    expect(challenge(result('1', 1, 6))).toMatchObject({ variant: 'b', best: { score: 6 } });
    expect(challenge(result('1', 1, 8))).toMatchObject({ variant: 'c', best: null });
    expect(challenge(result('1', 1, 8), result('2', 2, 1, { variant: 'a' })).variant).toBe('c');
    expect(challenge(result('1', 1, 8, { isCustom: true })).variant).toBe('b');
    expect(challenge(result('1', 1, 8, { variant: 'c' }))).toBeNull();
  });
});

describe('what is stored', () => {
  const copy = { code: CODE, broker: null, me: 'k'.repeat(43), table: played(result('1', 1, 3)) };
  const kept = { secret: SEAT, copies: [copy], removedFrom: [] };

  test('is read back whole', () => {
    expect(readKept(writeKept(kept))).toEqual({ kept, damaged: false });
    expect(readKept(null)).toEqual({ kept: null, damaged: false });
  });

  test('loses only the table that is damaged', () => {
    const text = writeKept({ ...kept, copies: [{ ...copy, table: 7 }, copy] });
    expect(readKept(text)).toEqual({ kept, damaged: true });
    expect(readKept('{"version":')).toEqual({ kept: null, damaged: true });
  });

  test('keeps what another tab has written', () => {
    const { copies } = withChange(kept, {
      type: 'keep',
      copy: { ...copy, table: played(result('2', 2, 1)) },
    });
    expect(copies.map(({ table }) => table.results.length)).toEqual([2]);
  });
});
