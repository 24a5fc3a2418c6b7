import { expect, test } from './support/fixtures';
import {
  button,
  cardsInOrder,
  expectPhase,
  expectValue,
  gather,
  playLevel,
  press,
  readyAll,
  startGame,
} from './support/table';

/** A real key press, as another layout reports it. */
async function strike({ page, context }, key, code, modifiers = 0) {
  const session = await context.newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}

test('the call’s shortcut works in the panel, and S on a Russian layout', async ({ players }) => {
  const seats = await players('Ada', 'Bo');
  await gather(seats);
  await startGame(seats);
  for (const seat of seats) {
    await expect(button(seat, 'Ready')).toBeEnabled();
    await seat.page.keyboard.press('F8');
  }
  await expectPhase(seats, 'playing');
  const [first] = await cardsInOrder(seats);
  await first.seat.page.keyboard.press('F8');
  await expectValue(seats, 'pile', first.value);
  await strike(seats[0], 'ы', 'KeyS');
  await expectPhase(seats, 'focus');
});

test('a shortcut is labelled as the player’s keyboard prints it', async ({ player }) => {
  const ada = await player('Ada', { settings: { shortcutDown: 'Alt+Period' } });
  const reopenWith = async (script) => {
    await ada.page.addInitScript(script);
    await ada.page.reload();
    await press(ada, 'Settings');
  };
  await reopenWith(`navigator.keyboard.getLayoutMap = async () => new Map([['Period', ':']])`);
  await expect(button(ada, /^Play falling/)).toHaveText('Alt+:');

  // As in Firefox.
  await reopenWith('delete Navigator.prototype.keyboard');
  await press(ada, /^Ready and play/);
  await strike(ada, ';', 'Comma', 1);
  await expect(button(ada, /^Ready and play/)).toHaveText('Alt+;');
});

test('keys that are stamped 0, as on an iPhone, play in their true order', async ({
  webPlayer,
}) => {
  const ana = await webPlayer('Ana');
  const seats = [ana, { name: 'Ben', page: await ana.openTab() }];
  for (const { page } of seats)
    await page.evaluate(
      `void Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 0 })`,
    );
  await gather(seats);
  await startGame(seats);
  await playLevel(seats);
  await readyAll(seats);
  for (const { seat, value } of (await cardsInOrder(seats)).slice(0, -1)) {
    await expect(button(seat, `Play ${value}`)).toBeEnabled();
    await seat.page.keyboard.press('Space');
    await expectValue(seats, 'pile', value);
  }
  await expectPhase(seats, 'playing');
  await expectValue(seats, 'lives', 2);
});

test('a huge paste into the code box is cut short and refused', async ({ player }) => {
  const ada = await player('Ada');
  const box = ada.page.getByRole('textbox', { name: 'Game code' });
  await box.focus();
  await ada.page.keyboard.insertText('lorem ipsum '.repeat(90_000));
  await press(ada, 'Join');
  await expect(ada.page.getByRole('alert')).toContainText('too long');
  expect((await box.inputValue()).length).toBeLessThan(20_000);
});
