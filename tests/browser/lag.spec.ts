import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from './support/fixtures';
import { type Lag, startLag } from './support/lag';
import { fairRace, freeze, setOptions } from './support/races';
import {
  expectBackAtReady,
  expectPhase,
  expectValue,
  gather,
  playLevel,
  readHand,
  readyAll,
  startGame,
} from './support/table';

const test = base.extend<{ lag: Lag }>({
  lag: async ({ coturn }, use) => {
    const lag = startLag(coturn);
    await use(lag);
    await lag.stop();
  },
});

const seatPair = (player, lag: Lag) =>
  Promise.all(['Ana', 'Ben'].map(async (name) => player(name, await lag.open(name))));

test('lag never costs a life, and a true mistake does', async ({ player, lag }) => {
  test.setTimeout(240_000);
  const seats = await seatPair(player, lag);
  const [ana, ben] = seats;
  await gather(seats);
  await setOptions(ana, { custom: { firstLevel: 12, lives: 5 } });
  await startGame(seats);
  const benFirst = { low: ben, high: ana, leadMs: 50 };
  const dropout = async () => {
    await lag.set('Ben', { cut: true });
    await sleep(600);
    await lag.set('Ben', { cut: false });
  };

  await lag.set('Ben', { upMs: 200, downMs: 200 });
  expect(await fairRace(seats, benFirst), '200 ms away').toMatchObject({ livesLost: 0 });
  expect(
    await fairRace(seats, { low: ana, high: ben, leadMs: -130 }),
    'a true mistake',
  ).toMatchObject({ livesLost: 1 });
  await lag.set('Ben', { upMs: 200, downMs: 10 });
  expect(await fairRace(seats, benFirst), 'a lopsided path').toMatchObject({ livesLost: 0 });
  await lag.set('Ben', { upMs: 20, downMs: 20 });
  expect(await fairRace(seats, { ...benFirst, trouble: dropout }), 'a dropout').toMatchObject({
    livesLost: 0,
  });
  const frozen = { ...benFirst, trouble: () => freeze(ben.page, 300) };
  expect(await fairRace(seats, frozen), 'a frozen panel').toMatchObject({ livesLost: 0 });
});

for (const lost of ['Ana', 'Ben']) {
  test(`the game goes on after ${lost === 'Ana' ? 'the host' : 'a guest'} drops off the network`, async ({
    player,
    lag,
  }) => {
    const seats = await seatPair(player, lag);
    await gather(seats);
    await startGame(seats);
    await readyAll(seats);
    const hands = await Promise.all(seats.map(readHand));

    await lag.set(lost, { cut: true });
    await expectPhase(seats, 'waiting');
    // Long enough that the old link never heals, and the broker's socket is dead without a word.
    await sleep(25_000);
    await lag.set(lost, { cut: false });
    await expectBackAtReady(seats);
    expect(await Promise.all(seats.map(readHand))).toEqual(hands);
    await playLevel(seats);
    await expectValue(seats, 'level', 2);
    await expectValue(seats, 'lives', 2);
  });
}
