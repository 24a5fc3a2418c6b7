import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { needProgram } from './programs';

const SIZES = [16, 32, 48, 96, 128];
/** Under this size, a palette weighs more than it saves. */
const LEAST_FOR_PALETTE = 32;
const pngquant = needProgram('pngquant');

// Draws public/icon.svg at each size that browsers and stores ask for.
const browser = await chromium.launch({ executablePath: needProgram('chromium') });
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0">${readFileSync('public/icon.svg', 'utf8')}`);
for (const size of SIZES) {
  await page.setViewportSize({ width: size, height: size });
  const path = `public/icon/${size}.png`;
  await page.screenshot({ path, omitBackground: true });
  if (size >= LEAST_FOR_PALETTE)
    execFileSync(pngquant, ['--nofs', '--strip', '--speed=1', '--force', '--output', path, path]);
}
await browser.close();
