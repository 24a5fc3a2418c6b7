import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, preview } from 'vite';
import { SCENES } from './scenes';

/** Builds the gallery and serves it on loopback. */
export async function serveGallery() {
  const config = { root: fileURLToPath(new URL('.', import.meta.url)), logLevel: 'error' } as const;
  await build(config);
  const server = await preview(config);
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Shows a scene on a page that already has the gallery open. */
export async function showScene(page: Page, name: string) {
  await page.evaluate((scene) => window.show(scene), name);
  for (const words of SCENES[name]().clicks ?? []) {
    const target = page.getByRole('button', { name: words, exact: true });
    await target.or(page.locator('summary', { hasText: words })).dispatchEvent('click');
  }
}
