import { expect, test } from 'vitest';
import { MODE_NAMES } from '../../engine/games/mind/rules/modes';
import { DEFAULT_OPTIONS } from '../../engine/games/mind/rules/options';
import { PRESET_NAMES } from '../../engine/games/mind/rules/presets';
import { measure, playGame } from './bot-games';
import { simulate } from './game';
import { Tally } from './tally';

const GAMES = 24;

test(`${GAMES} games of nine to sixteen keep every promise`, () => {
  const tally = new Tally();
  for (let seed = 1; seed <= GAMES; seed++) {
    const play = () => simulate(seed, tally, undefined, false, true);
    expect(play, `npm run simulate -- --crowd --seed ${seed}`).not.toThrow();
  }
  const wanted = [
    ...[9, 12, 16].map((seats) => `games of ${seats} seats`),
    ...MODE_NAMES.map((mode) => `games of ${mode}`),
    ...['slow players passed over', 'mistakes', 'stars'],
  ];
  expect(wanted.filter((what) => !tally.counts.has(what))).toEqual([]);
}, 300_000);

// Four players win about 40% of the time. The band allows for so few games.
test.each([9, 16])(
  '%i players find it as hard as four do, for about ten minutes',
  (players) => {
    const { winRate, minutes } = measure({}, players, 'steady', 60, 200_000);
    expect(winRate).toBeGreaterThan(0.22);
    expect(winRate).toBeLessThan(0.6);
    expect(Math.abs(minutes - 10)).toBeLessThan(1.5);
  },
  120_000,
);

test('every mode and preset is played to its end by every crowd', () => {
  for (const mode of MODE_NAMES)
    for (const preset of PRESET_NAMES)
      for (let players = 9; players <= 16; players++) {
        const { game } = playGame({ ...DEFAULT_OPTIONS, mode, preset }, players, 'steady', players);
        expect(game.hands).toHaveLength(players);
        expect(game.outcome).not.toBeNull();
      }
}, 120_000);
