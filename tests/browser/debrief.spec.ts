import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { setFigure } from './support/options';
import {
  button,
  cardsInOrder,
  expectPhase,
  expectValue,
  gather,
  playInOrder,
  playLevel,
  press,
  readyAll,
  startGame,
} from './support/table';

const chart = ({ page }, level) =>
  page.getByRole('img', { name: `Level ${level}, card against time` });
const region = ({ page }, name) => page.getByRole('region', { name });
const titles = ({ page }) => page.getByRole('list', { name: 'Titles' }).getByRole('listitem');
const tip = ({ page }) => page.locator('[data-tip]');

async function openHistory(player) {
  await press(player, 'Menu');
  await press(player, 'History');
  return player.page.getByRole('dialog', { name: 'History' });
}

test('a first game keeps the secret, then debriefs, saves a picture and is remembered', async ({
  players,
}) => {
  const seats = await players('Ada', '<i>Bo</i>');
  const [ada, bo] = seats;
  await gather(seats);
  await ada.page.getByText('More options').click();
  await setFigure(ada, 'Last level', 2);
  await startGame(seats);

  await test.step('after a level, the chart shows only to the player who asks', async () => {
    const [first, second] = (await cardsInOrder(seats)).map(({ seat, value }) => ({
      call: `${seat.name}’s ${value}`,
      move: `${seat.name}, ${value}, at`,
    }));
    await playLevel(seats);
    for (const seat of seats) await press(seat, 'Last level');
    const call = `Closest call: ${first.call}, then ${second.call}`;
    await expect(region(ada, 'Level 1 debrief')).toContainText(`${call}.`);
    await expect(chart(ada, 1)).toHaveCount(0);
    const cards = ada.page.getByRole('list', { name: 'In order of play' });
    await expect(cards.getByRole('listitem')).toHaveCount(2);

    await press(ada, 'Show the chart (a spoiler)');
    await expect(chart(ada, 1)).toHaveAccessibleName(new RegExp(`${first.move}.*${second.move}`));
    await expect(region(ada, 'Level 1 debrief')).toContainText(new RegExp(`${call}, .*s later`));
    await expect(button(bo, 'Show the chart (a spoiler)')).toBeVisible();
    await expect(chart(bo, 1)).toHaveCount(0);
    for (const seat of seats) await press(seat, 'Close');
    await expect(button(ada, 'Ready')).toBeInViewport({ ratio: 1 });
  });

  await test.step('finishing the game tells the other', async () => {
    await playLevel(seats);
    await expectPhase(seats, 'won');
    await expect(bo.page.getByRole('heading', { name: 'You won!' })).toBeVisible();
    await expect(region(bo, 'Best moment')).toBeVisible();
    await expect(titles(bo)).toHaveText([/^Ada \w.*\d/, /^<i>Bo<\/i> \w.*\d/]);
    expect(await titles(ada).allTextContents()).toEqual(await titles(bo).allTextContents());
    await expect(chart(bo, 2)).toHaveCount(0);
    await press(bo, 'Details');
    await expect(region(bo, 'Game debrief')).toContainText('6 cards in order');
    await expect(chart(bo, 2)).toBeVisible();
    await bo.page.getByRole('radio', { name: 'Level 1' }).click();
    await expect(chart(bo, 1)).toBeVisible();
  });

  await test.step('the picture is a PNG with both players’ characters on it', async () => {
    const saving = bo.page.waitForEvent('download');
    await press(bo, 'Save as a picture');
    const download = await saving;
    expect(download.suggestedFilename()).toMatch(/^tacit-\d{4}-\d\d-\d\d-level-2\.png$/);
    const path = test.info().outputPath('poster.png');
    await download.saveAs(path);
    const png = await readFile(path);
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1600]);
    const marksFound = await bo.page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const colours = [...new Set(new Uint32Array(data.buffer))].map(
        (pixel) => `rgb(${pixel & 255}, ${(pixel >> 8) & 255}, ${(pixel >> 16) & 255})`,
      );
      const marks = document.querySelectorAll('.finale-titles .character-body');
      return [...marks].map((mark) => colours.includes(getComputedStyle(mark).fill));
    }, png.toString('base64'));
    expect(marksFound).toEqual([true, true]);
  });

  await test.step('history holds the game once after a restart, and stays cleared', async () => {
    await ada.quit();
    await ada.relaunch();
    await expectPhase(ada, 'won');
    const history = await openHistory(ada);
    await expect(history.getByRole('heading', { name: 'Ada and <i>Bo</i>' })).toBeVisible();
    // Once as the best, and once among the latest.
    await expect(history.getByRole('listitem')).toHaveText([/Won.*Custom/, /Won.*Custom/]);

    await button(ada, /^Debrief/)
      .first()
      .click();
    const past = { page: history.getByRole('dialog') };
    await expect(titles(past)).toHaveText(await titles(bo).allTextContents());
    await press(past, 'Details');
    await expect(chart(past, 2)).toBeVisible();
    await press(past, 'Close');

    await press(ada, 'Clear history');
    await press(ada, 'Keep history');
    await expect(history.getByRole('listitem')).toHaveCount(2);
    await press(ada, 'Clear history');
    await press(ada, 'Delete 1 game');
    await expect(history).toContainText('No games yet');
    await ada.quit();
    await ada.relaunch();
    await expectPhase(ada, 'won');
    await expect(await openHistory(ada)).toContainText('No games yet');
    await expect((await openHistory(bo)).getByRole('listitem')).toHaveCount(2);
  });
});

test('a tracked game is remembered as it finally ended', async ({ player }) => {
  const ada = await player('Ada');
  await press(ada, 'Track a physical game');
  await ada.page.getByRole('radio', { name: '2 players' }).click();
  await press(ada, 'Start game');
  for (const [name, figure, value] of [
    ['Lose a life', 'lives', 1],
    ['Lose a life', 'lives', 0],
    ['Undo', 'lives', 1],
    ['Level complete', 'level', 2],
    ['Lose a life', 'lives', 0],
  ]) {
    await press(ada, name);
    await expectValue(ada, figure, value);
  }
  await press(ada, 'History');
  await expect(ada.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Classic.*Level 2 of 12/,
    /2 players with real cards.*Level 2 of 12/,
  ]);
});

test('a warm-up draws the spread once both have pressed', async ({ players }) => {
  const seats = await players('Ada', 'Bo');
  const [ada, bo] = seats;
  const status = (player) => region(player, 'Warm-up').getByRole('status');
  const lanes = (player) => region(player, 'apart').getByRole('listitem');
  await gather(seats);
  await press(ada, 'Warm up together');
  await expect(status(ada)).toHaveText(/Your card is \d+/);
  const asked = await status(ada).textContent();
  await expect(status(bo)).toHaveText(asked);

  await bo.page.keyboard.press('Space');
  await expect(status(bo)).toHaveText('Waiting for Ada');
  await ada.page.waitForTimeout(500);
  await expect(status(ada)).toHaveText(asked);
  await press(ada, 'Now');
  for (const seat of seats) await expect(lanes(seat)).toHaveText([/Bofirst/, /Ada\+\d/]);

  await press(bo, 'Show me anyway');
  await expect(lanes(bo)).toHaveText([/Bo\d/, /Ada\d/]);
  await expect(button(bo, 'Another card')).toHaveCount(0);
  await press(ada, 'Another card');
  await expect(button(bo, 'Now')).toBeEnabled();
  await press(ada, 'End the warm-up');
  await expect(region(bo, 'Warm-up')).toHaveCount(0);
  await expect(button(ada, 'Start game')).toBeVisible();
});

test('each tip shows once, in a pause, over no card or button', async ({ players }) => {
  const seats = await players('Ada', 'Bo');
  const [ada] = seats;
  const expectTip = async (name) => {
    await expect(tip(ada)).toHaveAttribute('data-tip', name);
    const covered = () =>
      tip(ada).evaluate((element) => {
        const box = element.getBoundingClientRect();
        return [...document.querySelectorAll('button, .card')].filter((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
        }).length;
      });
    // A deal flies past it first.
    await expect.poll(covered).toBe(0);
  };
  const stop = async () => {
    await readyAll(seats);
    await expect(tip(ada)).toHaveCount(0);
    await press(ada, 'Stop');
    await expect(button(ada, 'Ready')).toBeEnabled();
  };
  await gather(seats);
  await startGame(seats);
  await expectTip('order');

  await stop();
  await expectTip('stop');
  await stop();
  await expect(tip(ada)).toHaveCount(0);
  await ada.closePanel();
  await ada.openPanel();
  await expectPhase(seats, 'focus');
  await expect(tip(ada)).toHaveCount(0);

  await readyAll(seats);
  await playInOrder(seats);
  await expectTip('newLevel');
});
