import { expect, test } from 'vitest';
import { momentsOf, tightRun } from '../../engine/games/mind/moments';
import { nextReward } from '../../engine/games/mind/rules/score';
import { cuesFor } from '../../engine/sound/table';
import { move, table } from './views';

const slip = [move(0, 30, { kind: 'mistake' }), move(1, 20, { kind: 'skipped' })];
const paused = (reason, moves, game) =>
  table({ phase: 'focus', pause: { reason, seat: 0, moves, returned: [] }, game });
const afterLevel = (moves, patch) => ({
  level: 4,
  levels: [{ level: 3, moves, faceDown: [], livesLost: 0, reward: null, ...patch }],
});
const names = (list) => list.map(({ name }) => name);

test('a pause tells one thing at a time', () => {
  const discards = [move(0, 9, { kind: 'starred' })];
  for (const [view, expected] of [
    [paused('stop', [], {}), []],
    [paused('mistake', slip, { moves: slip }), ['mistake']],
    [paused('deal', [], afterLevel([move(0, 5)])), ['lastCard', 'cleared']],
    [paused('deal', [], afterLevel([move(0, 5)], { faceDown: ['up'] })), ['cleared']],
    [
      paused('mistake', slip, afterLevel(slip, { reward: 'life' })),
      ['mistake', 'cleared', 'reward'],
    ],
    [paused('star', discards, { ...afterLevel([move(0, 5)]), moves: discards }), ['star']],
    [paused('mistake', slip, { ...afterLevel(slip), outcome: 'lost' }), []],
  ]) {
    expect(names(momentsOf(view))).toEqual(expected);
  }
});

test('each moment is heard as it takes the stage, and the deal after the last', () => {
  const after = paused('mistake', slip, afterLevel(slip, { reward: 'life' }));
  const [, cleared, reward] = momentsOf(after);
  expect(cuesFor(table({ game: { level: 3 } }), after).slice(1)).toEqual([
    { name: 'mistake', afterMs: 0 },
    { name: 'level', afterMs: cleared.fromMs },
    { name: 'reward', afterMs: reward.fromMs },
    { name: 'deal', afterMs: reward.toMs },
  ]);
  expect(names(cuesFor(table({ phase: 'lobby' }), paused('deal', [], { id: 'new' })))).toEqual([
    'deal',
  ]);
});

test('a tight run takes two players, face up and in order', () => {
  const tight = [move(0, 92), move(1, 93)];
  expect(tightRun([move(1, 4), ...tight])).toEqual(tight);
  expect(
    names(cuesFor(table({ game: { moves: [tight[0]] } }), table({ game: { moves: tight } }))),
  ).toEqual(['card', 'tightRun']);
  for (const moves of [
    [move(0, 92), move(0, 93)],
    [move(0, 90), move(1, 93)],
    [move(0, 12), move(1, -13)],
    [move(0, null), move(1, null)],
    [move(0, 92), move(1, 93, { closeMs: 30 })],
    [move(0, 93, { kind: 'mistake' }), move(1, 92, { kind: 'skipped' })],
  ]) {
    expect(tightRun(moves)).toBeNull();
  }
});

test('no reward is promised past its cap, or for the last level', () => {
  const { game } = table();
  expect(nextReward({ ...game, level: 2 })).toEqual({ level: 2, reward: 'star' });
  expect(nextReward({ ...game, level: 2, stars: 3 })).toEqual({ level: 3, reward: 'life' });
  expect(nextReward({ ...game, level: 2, stars: 3, lives: 5 })).toBeUndefined();
  expect(nextReward({ ...game, level: 3, rules: { ...game.rules, lastLevel: 3 } })).toBeUndefined();
});
