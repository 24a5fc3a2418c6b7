import { BROKER_URL } from './support/build';
import { expect, test } from './support/fixtures';
import { button, gather, join, press, readHand, startGame } from './support/table';

test('a full table is shared by a watcher, and goes on past a slow Ready', async ({
  webPlayer,
}) => {
  // A name on a home network, which a phone could reach by the QR code.
  const url = `http://tacit.test:${new URL(BROKER_URL).port}/`;
  const [ana, ben, cleo] = await Promise.all([
    webPlayer('Ana', { url, launch: { viewport: { width: 1280, height: 720 } } }),
    webPlayer('Ben', { url, launch: { viewport: { width: 240, height: 560 } } }),
    webPlayer('Cleo', { url, phone: true }),
  ]);
  const code = await gather([ana, ben]);
  for (let players = 3; players <= 16; players++) {
    await button(ana, 'Add a bot').dispatchEvent('click');
    await expect(ana.page.getByText(`${players} of 16`)).toBeVisible();
  }
  await join(cleo, code);
  // She plays in place of a bot.
  await expect(button(cleo, 'Just watch')).toBeVisible();

  await press(ana, 'Just watch');
  const qrCode = ana.page.getByRole('img', { name: /QR code/ });
  await expect(qrCode).toBeVisible();
  await startGame([ana, ben, cleo]);
  await expect(qrCode).toBeInViewport({ ratio: 1 });
  await expect(ana.page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(16);
  expect(await readHand(ana)).toEqual([]);
  expect(await readHand(cleo)).toHaveLength(1);

  await press(ben, 'Ready');
  await expect(cleo.page.getByText(/Press Ready within \d+ s/)).toBeVisible({ timeout: 20_000 });
  await press(ana, 'Go on without');
  await expect(ben.page.locator('[data-phase]')).toHaveAttribute('data-phase', /countdown|playing/);
  await expect(cleo.page.getByText('The others started without you')).toBeVisible();
  expect(await readHand(cleo)).toEqual([]);
  await press(cleo, 'Deal me in');
  await expect(cleo.page.getByText('You’re watching until the next deal.')).toBeVisible();
});
