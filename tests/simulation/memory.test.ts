import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { passingFaults } from './episodes';
import { finishGame } from './game';
import { Night } from './night';
import { Tally } from './tally';

const GAMES_A_NIGHT = 20;
const SEED = 2;

/** Without the game type, which is code. */
function dataOf(client) {
  const { hosting } = client.session;
  const data = hosting && { ...hosting, host: { ...hosting.host, type: null } };
  return { ...client, session: { ...client.session, hosting: data } };
}

test("no client holds more after ten nights' games and faults than in the first", () => {
  const night = new Night(SEED, new Tally());
  night.savesAreKept = true;
  night.begin();
  const { world } = night;

  /** The most that each client held at the end of a game, in bytes. */
  function playNight() {
    const most = world.computers.map(() => 0);
    for (let game = 0; game < GAMES_A_NIGHT; game++) {
      passingFaults(night);
      finishGame(night);
      for (const [index, { client }] of world.computers.entries())
        most[index] = Math.max(most[index], serialize(dataOf(client)).length);
      night.goOn('playAgain');
    }
    return most;
  }

  const nights = Array.from({ length: 10 }, playNight);
  expect(world.computers.length).toBeGreaterThan(2);
  for (const [index, bytes] of nights[9].entries())
    expect(bytes).toBeLessThan(nights[0][index] * 1.2);
});
