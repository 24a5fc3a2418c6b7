import { readFileSync } from 'node:fs';
import { openCall, openTracker } from './call/pages';
import { expect, test } from './support/fixtures';
import { expectValue, host, press } from './support/table';

// What a player's browser, or another extension, does to our pages.

const DARK_READER = readFileSync('node_modules/darkreader/darkreader.js', 'utf8');

/** Dark Reader's own engine, which has done its work once it can export it. */
const darken = (tab) =>
  tab.evaluate(`${DARK_READER}; DarkReader.enable({}); DarkReader.exportGeneratedCSS()`);

const coloursIn = (part) =>
  part.evaluate((root) =>
    [root, ...root.querySelectorAll('*')].map((element) => {
      const { color, backgroundColor, fill } = getComputedStyle(element);
      return [color, backgroundColor, fill].join();
    }),
  );

const LIGHT = {
  launch: { colorScheme: 'light', bypassCSP: true, reducedMotion: 'reduce' },
} as const;

test('Dark Reader leaves the page’s cards and QR code alone', async ({ webPlayer, broker }) => {
  const ana = await webPlayer('Ana', {
    ...LIGHT,
    url: broker.url.replace('127.0.0.1', 'tacit.test'),
  });
  await host(ana);
  await press(ana, 'Invite by link');
  const qr = ana.page.getByRole('img', { name: /QR code/ });
  const before = await coloursIn(qr);
  await darken(ana.page);
  expect(await coloursIn(qr)).toEqual(before);

  await ana.page.evaluate(`document.querySelector('[name=darkreader-lock]').remove()`);
  await darken(ana.page);
  await expect.poll(() => coloursIn(qr), 'without our request').not.toEqual(before);
});

test('Dark Reader darkens the call and not the overlay’s cards', async ({ player }) => {
  const ada = await player('Ada', LIGHT);
  await openTracker(ada);
  await press(ada, 'Start game');
  const call = await openCall(ada);
  await call.page.getByRole('textbox').click();
  await call.tab.keyboard.type('37\n');
  await expectValue(call, 'pile', 37);
  const [pile, footer] = [call.page.getByTestId('pile'), call.tab.locator('footer')];
  const before = await Promise.all([pile, footer].map(coloursIn));
  await darken(call.tab);
  await expect.poll(() => coloursIn(footer)).not.toEqual(before[1]);
  expect(await coloursIn(pile)).toEqual(before[0]);
});

/** As Chrome does it: each text, now and later, is replaced by nested `font` elements. */
function translateToCapitals() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (text.parentElement.closest('.translated, svg') || !text.parentElement.translate) continue;
      const font = Object.assign(document.createElement('font'), { className: 'translated' });
      font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
      text.replaceWith(font);
    }
  }
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
  translate();
}

test('a translated page stays translated, and follows the game', async ({ webPlayer }) => {
  const [ana, ben] = await Promise.all([webPlayer('Ana'), webPlayer('Ben')]);
  const click = ({ page }, name) => page.getByRole('button', { name }).click();
  const textOf = ({ page }) => page.locator('main').textContent();
  for (const seat of [ana, ben]) {
    await click(seat, 'Track a physical game');
    await click(seat, 'Start game');
    await expectValue(seat, 'level', 1);
  }
  await ana.page.evaluate(translateToCapitals);
  for (const [name, value, amount] of [
    ['Level complete', 'level', 2],
    ['Lose a life', 'lives', 1],
    ['Undo', 'lives', 2],
  ]) {
    for (const seat of [ana, ben]) await click(seat, name);
    await expectValue([ana, ben], value, amount);
    await expect(async () => {
      const [translated, original] = await Promise.all([ana, ben].map(textOf));
      expect(translated.toUpperCase()).toBe(original.toUpperCase());
      expect(translated).toContain('LEVEL COMPLETE');
    }).toPass({ timeout: 15_000 });
  }
});
