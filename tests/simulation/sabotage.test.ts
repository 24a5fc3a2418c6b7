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

const MOST_GAMES = 500;

/** Plays until some game fails with a message that starts so. */
function expectCaught(broken, watch) {
  const isCaught = (seed) => {
    try {
      simulate(seed, new Tally(), watch, true);
      return false;
    } catch (error) {
      return error.message.startsWith(broken);
    }
  };
  const seeds = Array.from({ length: MOST_GAMES }, (_, index) => index + 1);
  expect(seeds.some(isCaught), broken).toBe(true);
}

test('a referee that goes by arrival is caught', () => {
  const { addPress } = runs;
  const byArrival = (night) =>
    vi.spyOn(runs, 'addPress').mockImplementation((run, game, press) => {
      addPress(run, game, { ...press, at: night.host.clock() - run.startAt, noticed: [] });
    });
  expectCaught('Lag cost a life', byArrival);
  expectCaught('A true mistake went free', byArrival);
});

test('a referee that does not wait for promises is caught', () => {
  vi.spyOn(runs, 'certainEnding').mockImplementation(({ ending }) => ending);
  expectCaught('Lag cost a life');
});

test("a view that holds the host's cards is caught", () => {
  vi.spyOn(mind.hands, 'of').mockImplementation((state) => handFor(state, 0));
  expectCaught("Another's card leaked");
});

test('a window that is always 80 ms is caught', () => {
  vi.spyOn(clocks, 'doubtOf').mockReturnValue(0);
  expectCaught('Lag cost a life');
});

test('a window that is always wide is caught', () => {
  vi.spyOn(clocks, 'doubtOf').mockReturnValue(150);
  expectCaught('A true mistake went free: "by 130 ms');
});

test('a rescue by someone who saw the card is caught', () => {
  const { addPress } = runs;
  vi.spyOn(runs, 'addPress').mockImplementation((run, game, press) =>
    addPress(run, game, { ...press, noticed: [] }),
  );
  expectCaught('A true mistake went free: "seen in time');
});

test('a life charged while a hand was hidden is caught', () => {
  vi.spyOn(runs, 'addAbsence').mockImplementation(() => {});
  expectCaught('An absence cost a life');
});

test('a pause for any 1.5 s of silence is caught', () => {
  const { watchQuietSeats } = unseen;
  vi.spyOn(unseen, 'watchQuietSeats').mockImplementation((host, running, io) => {
    for (const [seat, contact] of host.contacts)
      if (isQuiet(contact)) running.missed = unseen.pauseForMissing(host, seat);
    return watchQuietSeats(host, running, io);
  });
  expectCaught('The table paused though nothing was missed');
});
