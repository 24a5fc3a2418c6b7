import { afterEach, expect, test, vi } from 'vitest';
import * as unseen from '../../engine/games/mind/flow/unseen';
import { mind } from '../../engine/games/mind/mind';
import { handFor } from '../../engine/games/mind/redact';
import * as runs from '../../engine/games/mind/referee/run';
import * as clocks from '../../engine/room/clock';
import { isQuiet } from '../../engine/room/host/presence';
import { simulate } from './game';
import { Tally } from './tally';

// The simulator passes these same seeds in games.test.ts. Here the engine is broken on purpose.

afterEach(() => vi.restoreAllMocks());

function brokenPromises(watch, { games = 40, isAboutPaths = false } = {}) {
  return Array.from({ length: games }, (_, index) => {
    try {
      simulate(index + 1, new Tally(), watch, isAboutPaths);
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

const brokenOnPaths = (games) => brokenPromises(undefined, { games, isAboutPaths: true });

test('a window that is always 80 ms is caught', () => {
  vi.spyOn(clocks, 'doubtOf').mockReturnValue(0);
  expect(brokenOnPaths(40)).toMatch(/^Lag cost a life/m);
});

test('a window that is always wide is caught', () => {
  vi.spyOn(clocks, 'doubtOf').mockReturnValue(150);
  expect(brokenOnPaths(150)).toMatch(/^A true mistake went free: "by 130 ms|^The run ended by/m);
});

test('a rescue by someone who saw the card is caught', () => {
  const { addPress } = runs;
  vi.spyOn(runs, 'addPress').mockImplementation((run, game, press) =>
    addPress(run, game, { ...press, noticed: [] }),
  );
  expect(brokenOnPaths(150)).toMatch(/^A true mistake went free: "seen in time|^The run ended by/m);
});

test('a life charged while a hand was hidden is caught', () => {
  vi.spyOn(runs, 'addAbsence').mockImplementation(() => {});
  expect(brokenOnPaths(150)).toMatch(/^An absence cost a life/m);
});

test('a pause for any 1.5 s of silence is caught', () => {
  const { watchQuietSeats } = unseen;
  vi.spyOn(unseen, 'watchQuietSeats').mockImplementation((host, running, io) => {
    for (const [seat, contact] of host.contacts)
      if (isQuiet(contact)) running.missed = unseen.pauseForMissing(host, seat);
    return watchQuietSeats(host, running, io);
  });
  expect(brokenOnPaths(150)).toMatch(/^The table paused though nothing was missed/m);
});
