import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { needProgram } from './programs';

const SIZES = [16, 32, 48, 96, 128];

// Draws public/icon.svg at each size that browsers and stores ask for.
const browser = await chromium.launch({ executablePath: needProgram('chromium') });
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0">${readFileSync('public/icon.svg', 'utf8')}`);
for (const size of SIZES) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}
await browser.close();
