import { openFloat, openTracker } from './call/pages';
import { expect, test } from './support/fixtures';
import {
  button,
  cardsInOrder,
  expectPhase,
  expectValue,
  gather,
  playLevel,
  press,
  readHand,
  readyAll,
  startGame,
} from './support/table';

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
