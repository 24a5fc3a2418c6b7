import { expect, test } from 'vitest';
import { measure, playGame } from './bot-games';

const rate = (players, skill, hasMarks, games) =>
  measure({ players, skill, hasMarks, variant: 'standard' }, games).winRate;

// A published bot wins 12, 18, 8, 11 and 12%. The aim is to beat it alone, and double it otherwise.
test.each([
  [1, 0.12, 300],
  [2, 0.36, 40],
  [3, 0.16, 40],
  [4, 0.22, 40],
  [5, 0.24, 40],
])('%i steady bots win more than %f of games, even with no marks', (players, aim, games) => {
  expect(rate(players, 'steady', false, games)).toBeGreaterThan(aim);
});

test('marks and skill both win games', () => {
  const marked = rate(3, 'steady', true, 80);
  expect(marked).toBeGreaterThan(rate(3, 'steady', false, 80));
  expect(marked).toBeGreaterThan(rate(3, 'novice', true, 80) + 0.2);
});

test.each(['standard', 'expert', 'harder'])(
  'bots finish %s games with no move that the rules forbid',
  (variant) => {
    for (const skill of ['novice', 'steady', 'expert']) {
      for (const players of [1, 2, 3, 4, 5]) {
        expect(playGame({ players, skill, variant, hasMarks: true }, players)).toBeLessThan(70);
      }
    }
  },
);
