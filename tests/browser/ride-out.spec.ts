import { setTimeout as sleep } from 'node:timers/promises';
import { openCall } from './call/pages';
import { expect, test } from './support/fixtures';
import type { Seat } from './support/player';
import { freeze } from './support/races';
import {
  cardsInOrder,
  expectPhase,
  expectValue,
  gather,
  play,
  playInOrder,
  readyAll,
  startGame,
} from './support/table';
import { setVisibility } from './support/visibility';

async function startPlaying(seats: Seat[]) {
  await gather(seats);
  await startGame(seats);
  await readyAll(seats);
}

/** After a pause nobody could play without pressing Ready. */
async function expectToPlayOn(seats: Seat[]) {
  await playInOrder(seats);
  await expectValue(seats, 'level', 2);
  await expectValue(seats, 'lives', 2);
}

test('a call tab that stalls for 2 s pauses nothing, though a card is played', async ({
  players,
}) => {
  const seats = await players('Ana', 'Ben');
  const calls = await Promise.all(seats.map((seat) => openCall(seat)));
  await startPlaying(seats);
  await expectPhase(calls, 'playing');
  const [lowest, highest] = await cardsInOrder(seats);
  const stalled = freeze(calls[seats.indexOf(highest.seat)].tab, 2000);
  await play(lowest.seat, lowest.value);
  await stalled;
  await sleep(500);
  await expectToPlayOn(seats);
});

test('a page that is hidden for 0.2 s pauses nothing', async ({ webPlayer }) => {
  const seats = [await webPlayer('Ana'), await webPlayer('Ben')];
  await startPlaying(seats);
  await setVisibility(seats[1].page, 'hidden', 200);
  await sleep(1500);
  await expectToPlayOn(seats);
});

test('a card that a hidden page could not answer costs nothing, and the pause says why', async ({
  webPlayer,
}) => {
  const seats = [await webPlayer('Ana'), await webPlayer('Ben')];
  await startPlaying(seats);
  const [lowest, highest] = await cardsInOrder(seats);
  const card = highest.seat.page.getByRole('button', { name: `Play ${highest.value}` });
  await expect(card).toBeEnabled();
  await setVisibility(lowest.seat.page, 'hidden');
  await card.dispatchEvent('click');
  await setVisibility(lowest.seat.page, 'visible');
  await expectPhase(seats, 'focus');
  await expectValue(seats, 'lives', 2);
  await expect(highest.seat.page.locator('[data-phase]')).toContainText(
    `${lowest.seat.name}’s screen was hidden or frozen`,
  );
});
