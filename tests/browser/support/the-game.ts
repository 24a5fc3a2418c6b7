import { expect } from '@playwright/test';
import {
  PILES,
  type Pile,
  type Placement,
  placementsOf,
  type Tops,
} from '../../../engine/games/the-game/rules/piles';
import { button, expectPhase, expectValue, press, readHand, type ScreenPage } from './table';

export const pile = ({ page }: ScreenPage, name: Pile) => page.getByTestId(`pile-${name}`);

export async function readTops({ page }: ScreenPage): Promise<Tops> {
  const tops = await page
    .getByTestId(/^pile-/)
    .evaluateAll((piles) => piles.map(({ dataset }) => Number(dataset.value)));
  return Object.fromEntries(PILES.map((name, index) => [name, tops[index]])) as Tops;
}

/** The smallest jump in the hand, if any card fits. */
export async function bestPlacement(seat: ScreenPage): Promise<Placement | undefined> {
  const [tops, hand] = await Promise.all([readTops(seat), readHand(seat)]);
  return placementsOf(tops, hand)[0];
}

/** From The Mind's lobby to the first look at the hands. The first seat is the host's. */
export async function startTheGame(seats: ScreenPage[]): Promise<void> {
  const [host] = seats;
  await host.page.getByRole('radio', { name: 'The Game' }).click();
  await expect(host.page.getByRole('radio', { name: 'Harder' })).toBeVisible();
  await press(host, 'Start game');
  await expectPhase(seats, 'focus');
}

/** With a screen reader's clicks, which need no wait for the card to stand still. */
export async function place(seat: ScreenPage, { card, pile: name }: Placement): Promise<void> {
  await button(seat, `Card ${card}`).dispatchEvent('click');
  await pile(seat, name).dispatchEvent('click');
  await expectValue(seat, `pile-${name}`, card);
}

const status = ({ page }: ScreenPage) => page.getByTestId('turn-announcement');

export const expectTurn = (seat: ScreenPage) =>
  expect(status(seat)).toContainText(/Your turn|No card fits/);

/** Plays the least that the turn asks, and ends it. A player who is stuck ends the game. */
export async function playTurn(seat: ScreenPage): Promise<void> {
  await expectTurn(seat);
  for (;;) {
    const told = await status(seat).textContent();
    if (told.includes('No card fits')) return press(seat, 'End game');
    // An empty hand has ended the turn by itself.
    if (!told.includes('Your turn')) return;
    if (told.includes('end your turn')) {
      await button(seat, 'End turn').dispatchEvent('click');
      return expect(status(seat)).not.toHaveText(told);
    }
    await place(seat, await bestPlacement(seat));
  }
}
