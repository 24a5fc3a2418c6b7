import { afterEach, expect, test, vi } from 'vitest';
import { mind } from '../../engine/games/mind/mind';
import { handFor } from '../../engine/games/mind/redact';
import * as runs from '../../engine/games/mind/referee/run';
import { simulate } from './game';
import { Tally } from './tally';

// The simulator passes these same seeds in games.test.ts. Here the engine is broken on purpose.

afterEach(() => vi.restoreAllMocks());

function brokenPromises(watch) {
  return Array.from({ length: 40 }, (_, index) => {
    try {
      simulate(index + 1, new Tally(), watch);
      return '';
    } catch (error) {
      return error.message;
    }
  }).join('\n');
}

test('a referee that goes by arrival is caught', () => {
  const { addPress } = runs;
  const broken = brokenPromises((night) =>
    vi.spyOn(runs, 'addPress').mockImplementation((run, game, press) => {
      addPress(run, game, { ...press, at: night.host.clock() - run.startAt });
    }),
  );
  expect(broken).toMatch(/^Lag cost a life/m);
  expect(broken).toMatch(/^A true mistake went free/m);
});

test('a referee that does not wait for promises is caught', () => {
  vi.spyOn(runs, 'certainEnding').mockImplementation(({ ending }) => ending);
  expect(brokenPromises()).toMatch(/^The run ended by mistake, not by nothing/m);
});

test("a view that holds the host's cards is caught", () => {
  vi.spyOn(mind.hands, 'of').mockImplementation((state) => handFor(state, 0));
  expect(brokenPromises()).toMatch(/^Another's card leaked/m);
});
