import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openCall, openFloat, openTracker } from './call/pages';
import { expect, test } from './support/fixtures';
import { button, expectPhase, host, press, startGame } from './support/table';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const LOOKS = [
  { colorScheme: 'light', forcedColors: 'none' },
  { colorScheme: 'dark', forcedColors: 'none' },
  { colorScheme: 'dark', forcedColors: 'active' },
] as const;

/** Checks the overlay and the floating window in each look, and keeps a picture of each. */
async function audit({ tab }, float, moment) {
  for (const [page, scope] of [
    [tab, 'tacit-overlay'],
    [float.page, 'html'],
  ]) {
    if (!(await page.evaluate('!!window.axe'))) await page.evaluate(AXE);
    for (const look of LOOKS) {
      const name = `${moment}-${scope}-${look.colorScheme}-${look.forcedColors}`;
      await page.emulateMedia({ ...look, reducedMotion: 'reduce' });
      // Under forced colours axe still reads the page's own, which aren't the ones drawn.
      if (look.forcedColors === 'none') {
        const { violations } = await page.evaluate((part) => window.axe.run(part), scope);
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, name).toEqual([]);
      }
      await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    }
  }
}

test('axe finds nothing in a dealt game', async ({ player }) => {
  const ada = await player('Ada');
  await host(ada);
  for (let bots = 0; bots < 3; bots++) await press(ada, 'Add a bot');
  await startGame([ada]);
  const call = await openCall(ada);
  const float = await openFloat(ada);
  await expect(button(call, 'Ready')).toBeEnabled();
  await audit(call, float, 'focus');
  await float.page.getByRole('switch', { name: 'My hand' }).check();
  await press(call, 'Expand');
  await audit(call, float, 'other');
});

test('axe finds nothing in the tracker', async ({ player }) => {
  const ada = await player('Ada');
  await openTracker(ada);
  const call = await openCall(ada);
  const float = await openFloat(ada);
  await expectPhase([call, float], 'lobby');
  await audit(call, float, 'setup');
  await press(call, 'Start game');
  await press(call, 'Level complete');
  await call.page.getByRole('textbox').click();
  await call.tab.keyboard.type('40\n35\n');
  await audit(call, float, 'strip');
  await press(call, 'Expand');
  await press(float, 'Adjust');
  await audit(call, float, 'offer');
});
