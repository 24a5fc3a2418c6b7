import { changeTable, expect, showScene, stopClock, test } from '../gallery/fixtures';
import { button, press } from './support/table';

const sentTypes = (page) => page.evaluate(() => window.sent.map(({ type }) => type));

async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a double click counts once, and two scripted clicks count twice', async ({ page }) => {
  await showScene(page, 'lobby');
  await button({ page }, 'Add a bot').dblclick();
  expect(await sentTypes(page)).toEqual(['addBot']);
  await press({ page }, 'Add a bot');
  await press({ page }, 'Add a bot');
  expect(await sentTypes(page)).toEqual(['addBot', 'addBot', 'addBot']);
});

test('a double click leaves a sheet open', async ({ page }) => {
  await showScene(page, 'playing');
  await button({ page }, 'Leave').dblclick();
  await expect(button({ page }, 'Yes, quit this game')).toBeEnabled();
  expect(await sentTypes(page)).toEqual([]);
});

test('a control that appears under the pointer waits, and no other does', async ({ page }) => {
  await stopClock(page);
  await showScene(page, 'lobby');
  const blind = page.getByRole('radio', { name: 'Blind' });
  const point = await centreOf(blind);
  await page.mouse.move(...point);
  await blind.evaluate((radio) => radio.parentElement.replaceChild(radio.cloneNode(), radio));
  await expect(blind).toBeDisabled();
  await expect(page.getByRole('radio', { name: 'Extreme' })).toBeEnabled();
  await page.mouse.click(...point);
  await expect(blind).not.toBeChecked();
  await page.clock.runFor(500);
  await page.mouse.click(...point);
  await expect(blind).toBeChecked();
});

test('Stop waits where it takes another button’s place, but never in play', async ({ page }) => {
  await stopClock(page);
  await showScene(page, 'focus');
  await changeTable(page, { phase: 'playing' });
  const point = await centreOf(button({ page }, 'Stop'));
  await changeTable(page, { phase: 'focus', startAt: null });
  await page.mouse.move(...point);
  await changeTable(page, { phase: 'countdown', startAt: 1e9 });
  await page.mouse.click(...point);
  expect(await sentTypes(page)).toEqual([]);
  await changeTable(page, { phase: 'playing' });
  await page.mouse.click(...point);
  expect(await sentTypes(page)).toEqual(['stop']);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a control that someone else has changed waits, wherever the last tap was', async ({
    page,
  }) => {
    await stopClock(page);
    await showScene(page, 'focus');
    await button({ page }, 'Mute').tap();
    await changeTable(page, { phase: 'countdown', startAt: 1e9 });
    await button({ page }, 'Stop').tap({ force: true });
    expect(await sentTypes(page)).toEqual([]);
    await page.clock.runFor(500);
    await button({ page }, 'Stop').tap();
    expect(await sentTypes(page)).toEqual(['stop']);
  });
});
