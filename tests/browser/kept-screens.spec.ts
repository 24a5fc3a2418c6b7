import { MAX_KEPT_TABLES } from '../../engine/kept/stored';
import { expect, sent, showScene, test } from '../gallery/fixtures';
import { fill, press } from './support/table';

test('a table needs a name and room to be kept, and one press takes its challenge', async ({
  page,
}) => {
  await showScene(page, 'kept-offer-the-game');
  await press({ page }, 'Keep this table');
  await fill({ page }, 'Name of the table', ' \u200b ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Give the table a name first.');
  await fill({ page }, 'Name of the table', 'Owls');
  await page.keyboard.press('Enter');
  expect(await sent(page)).toEqual([{ type: 'keep', name: 'Owls' }]);

  await page.evaluate((length) => {
    window.services.keptTables.value = Array.from({ length }, () => ({ code: 'XXXXXX' }));
  }, MAX_KEPT_TABLES);
  await press({ page }, 'Keep this table');
  await expect(page.getByRole('alert')).toContainText('already keeps 12 tables');

  await showScene(page, 'kept-ending-the-game');
  await press({ page }, 'Play it');
  expect(await sent(page)).toEqual([
    { type: 'setOptions', options: { variant: 'expert' } },
    { type: 'playAgain' },
  ]);

  await showScene(page, 'kept-lobby');
  await press({ page }, 'Play it');
  expect(await sent(page)).toMatchObject([
    { type: 'setOptions', options: { mode: 'extreme', preset: 'short' } },
    { type: 'start' },
  ]);
});
