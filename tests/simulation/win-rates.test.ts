import { expect, test } from 'vitest';
import { MODE_NAMES } from '../../engine/games/mind/rules/modes';
import { DEFAULT_OPTIONS } from '../../engine/games/mind/rules/options';
import { SKILLS } from '../../engine/room/skills';
import { measure, playGame } from './bot-games';

const SIZES = [2, 3, 4, 5, 6, 7, 8];

test.each(MODE_NAMES)('bots finish %s at every table size, and more skill goes further', (mode) => {
  const levelsReached = SKILLS.map((skill) =>
    SIZES.flatMap((players) =>
      [1, 2, 3].map((seed) => playGame({ ...DEFAULT_OPTIONS, mode }, players, skill, seed)),
    ).reduce((sum, { game }) => sum + game.level, 0),
  );
  expect(levelsReached[0]).toBeLessThan(levelsReached[1]);
  expect(levelsReached[1]).toBeLessThan(levelsReached[2]);
});

// The published game for four is won about 43% of the time. The band allows for so few games.
test.each([4, 5, 6, 7, 8])('%i players find it about as hard as the published game', (players) => {
  const { winRate } = measure({}, players, 'steady', 120);
  expect(winRate).toBeGreaterThan(0.25);
  expect(winRate).toBeLessThan(0.6);
});

test.each(SIZES)(
  'for %i, a short game lasts about ten minutes and a family one is kind',
  (players) => {
    expect(Math.abs(measure({ preset: 'short' }, players, 'steady', 20).minutes - 10)).toBeLessThan(
      2.5,
    );
    expect(measure({ preset: 'family' }, players, 'novice', 40).winRate).toBeGreaterThan(0.55);
  },
);
