import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { clickToolbar, openCall, openFloat, openTracker } from './call/pages';
import { built } from './support/build';
import { expect, test } from './support/fixtures';
import {
  button,
  cardsInOrder,
  expectPhase,
  expectValue,
  gather,
  playFirstLevel,
  playLevel,
  press,
  readHand,
  readyAll,
  startGame,
} from './support/table';
import { setVisibility } from './support/visibility';

async function keepOnTop(player, float) {
  const opened = player.context.waitForEvent('page');
  await press(float, 'Keep on top');
  const top = await opened;
  expect(await float.page.evaluate('!!documentPictureInPicture.window')).toBe(true);
  return { top, page: top.frameLocator('iframe').locator('body') };
}

test('the table floats without the hand, then on top with it and the panel closed', async ({
  players,
}) => {
  const [ada, bo] = await players('Ada', 'Bo');
  await gather([ada, bo]);
  await startGame([ada, bo]);
  const float = await openFloat(ada);
  await readyAll([float, bo]);
  expect((await float.page.getByTestId('pile').boundingBox()).width).toBeGreaterThan(80);
  await expect(float.page.getByTestId('hand-card')).toHaveCount(0);
  for (const [index, { seat, value }] of (await cardsInOrder([ada, bo])).entries()) {
    await (seat === ada ? press(float, 'Play') : press(bo, `Play ${value}`));
    if (index === 0) await expectValue([float, bo], 'pile', value);
  }
  await expectValue(float, 'level', 2);

  const pinned = await keepOnTop(ada, float);
  await pinned.page.getByRole('switch', { name: 'My hand' }).check();
  const hand = await readHand(ada);
  await expect.poll(() => readHand(pinned)).toEqual(hand);
  await ada.closePanel();
  await playLevel([pinned, bo]);
  await expectValue([pinned, bo], 'level', 3);
  await expectValue(bo, 'lives', 2);

  await pinned.top.close();
  await expectPhase(float, 'focus');
});

test('the tracker floats in a plain window where none can stay on top', async ({ player }) => {
  const ada = await player('Ada');
  await openTracker(ada);
  const float = await openFloat(ada);
  await expect(button(float, 'Keep on top')).toBeVisible();
  await float.page.addInitScript('delete window.documentPictureInPicture');
  await float.page.reload();
  await press(float, 'Start game');
  await expect(button(float, 'Keep on top')).toHaveCount(0);
  await press(ada, 'Floating window');
  await press(float, 'Level complete');
  await expectValue([ada, float], 'level', 2);
  expect(ada.documents('float.html')).toHaveLength(1);
});

test('a browser with no side panel plays in the floating window', async ({ player }, info) => {
  const extensionDir = info.outputPath('extension');
  cpSync(built('chromium'), extensionDir, { recursive: true });
  const file = `${extensionDir}/manifest.json`;
  const { side_panel: _, permissions, ...manifest } = JSON.parse(readFileSync(file, 'utf8'));
  manifest.permissions = permissions.filter((name) => name !== 'sidePanel');
  writeFileSync(file, JSON.stringify(manifest));
  const launch = { args: ['--enable-unsafe-extension-debugging'] };
  const ada = await player('Ada', { extensionDir, panel: false, launch });
  const floats = () => ada.documents('float.html');

  await expect.poll(() => ada.documents('welcome.html')).toHaveLength(1);
  await press({ page: ada.documents('welcome.html')[0] }, 'Open the panel');
  await expect.poll(floats).toHaveLength(1);
  await floats()[0].close();
  await clickToolbar(ada, (await openCall(ada)).tab);
  await expect.poll(floats).toHaveLength(1);

  ada.page = floats()[0];
  const seats = [ada, await player('Bo')];
  await gather(seats);
  await playFirstLevel(seats);
});

test('the web page floats in one click, and hosts on from a hidden tab with no timers', async ({
  webPlayer,
}) => {
  const [ada, bo] = await Promise.all([webPlayer('Ada'), webPlayer('Bo')]);
  await gather([ada, bo]);
  const opened = ada.context.waitForEvent('page');
  await press(ada, 'Float over the call');
  const top = await opened;
  const float = { page: top.frameLocator('iframe').locator('body') };
  await expectPhase(float, 'lobby');
  await expect(button(float, /^Float/)).toHaveCount(0);

  await setVisibility(ada.page, 'hidden');
  await ada.page.evaluate('window.unthrottled = setTimeout; window.setTimeout = () => 0; 0');
  await startGame([float, bo]);
  await playLevel([float, bo]);
  await expectValue([float, bo], 'level', 2);
  await expectValue(bo, 'lives', 2);

  await ada.page.evaluate('window.setTimeout = unthrottled; 0');
  await ada.page.evaluate('documentPictureInPicture.window.close()');
  await expectPhase(bo, 'waiting');
  await setVisibility(ada.page, 'visible');
  await playLevel([ada, bo]);
  await expectValue([ada, bo], 'level', 3);
});

test('the web page suggests two windows where none can stay on top', async ({ webPlayer }) => {
  const ada = await webPlayer('Ada');
  await ada.page.addInitScript('delete window.documentPictureInPicture');
  await ada.page.reload();
  await gather([ada]);
  await expect(ada.page.getByText('side by side')).toBeVisible();
  await expect(button(ada, /^Float/)).toHaveCount(0);
});
