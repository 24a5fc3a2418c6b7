// npx tsx tests/gallery/screenshots.ts [WIDTHxHEIGHT] [light|dark|forced] [scene pattern]
import { chromium } from '@playwright/test';
import { needProgram } from '../../scripts/programs';
import { serveGallery, showScene } from './gallery';
import { SCENES } from './scenes';

const [size = '360x680', look = 'dark', pattern = ''] = process.argv.slice(2);
const [width, height] = size.split('x').map(Number);
const folder = `.output/screens/${size}-${look}`;

const gallery = await serveGallery();
const browser = await chromium.launch({ executablePath: needProgram('chromium') });
const page = await browser.newPage({
  viewport: { width, height },
  colorScheme: look === 'light' ? 'light' : 'dark',
  forcedColors: look === 'forced' ? 'active' : 'none',
});
page.on('pageerror', (error) => console.error(error));
await page.clock.install();
await page.goto(gallery.url);
for (const name of Object.keys(SCENES).filter((scene) => scene.match(pattern))) {
  await showScene(page, name);
  // Past the guards, and in the reveal as far as its mistake.
  const { afterMs = /^reveal\b/.test(name) ? 3600 : 600 } = SCENES[name]();
  for (let ms = 0; ms < afterMs; ms += 100) await page.clock.runFor(100);
  await page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' });
}
await browser.close();
await gallery.close();
console.log(`Saved in ${folder}`);
