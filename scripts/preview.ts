import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PREVIEW_PICTURE } from '../server/page';
import { needProgram } from './programs';

// Draws the picture that a chat shows for a link. It has no sentence, since it serves every language,
// and all that matters lies in the middle, since some chats crop it to a square.

const FONT = 'node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
const CARDS = [4, 19, 37, 62, 88];

const card = (number: number, index: number): string =>
  `<div class="card" style="--at: ${index - 2}; --paint: var(--paint-${index})">${number}</div>`;

const PAGE = `<html data-theme="dark"><style>
  ${readFileSync('components/styles/tokens.css', 'utf8')}
  @font-face {
    font-family: "Outfit Variable";
    font-weight: 100 900;
    src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')});
  }
  body {
    height: 630px; margin: 0; overflow: hidden; color: var(--ink); font-family: var(--font);
    background:
      repeating-radial-gradient(circle at 50% 250px, transparent 0 88px, #6c76ad38 89px 90px, transparent 91px),
      radial-gradient(ellipse 60% 90% at 50% 30%, var(--felt-lit), transparent), var(--bg);
  }
  .card {
    position: absolute; top: 84px; left: 505px; display: grid; place-items: center;
    box-sizing: border-box; width: 190px; height: 266px; border: 7px solid var(--hand-trim);
    border-radius: 22px; background: var(--paint); color: var(--card-ink);
    box-shadow: 0 14px 40px #0008; font-size: 98px; font-weight: 600;
    transform-origin: 50% 1000px; rotate: calc(var(--at) * 11deg);
  }
  h1 {
    position: absolute; inset: 412px 0 auto; margin: 0;
    font-size: 140px; font-weight: 500; letter-spacing: 0.04em; text-align: center;
  }
</style>${CARDS.map(card).join('')}<h1>tacit</h1>`;

const browser = await chromium.launch({ executablePath: needProgram('chromium') });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(PAGE);
await page.screenshot({ path: `entrypoints/web/${PREVIEW_PICTURE}`, quality: 85 });
await browser.close();
