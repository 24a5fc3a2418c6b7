import { test as base, expect } from '@playwright/test';
import { needProgram } from '../../scripts/programs';
import { serveGallery } from './gallery';

export { changeTable, sent, showScene, stopClock } from './gallery';
export { expect };

/** Its `page` has the gallery open. An uncaught exception there fails the test. */
export const test = base.extend<object, { galleryUrl: string }>({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, executablePath: needProgram('chromium') }),
    { scope: 'worker' },
  ],
  galleryUrl: [
    async ({ browserName: _ }, use) => {
      const { url, close } = await serveGallery();
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  page: async ({ page, galleryUrl }, use) => {
    await page.goto(galleryUrl);
    await use(page);
    expect(await page.pageErrors()).toEqual([]);
  },
});
