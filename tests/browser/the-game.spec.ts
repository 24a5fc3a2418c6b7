import { openCall } from './call/pages';
import { expect, test } from './support/fixtures';
import {
  button,
  expectPhase,
  expectValue,
  gather,
  press,
  readHand,
  readPhase,
  readValue,
} from './support/table';
import {
  bestPlacement,
  expectTurn,
  pile,
  place,
  playTurn,
  readTops,
  startTheGame,
} from './support/the-game';

const hasTurn = async ({ page }) =>
  /Your turn|No card fits/.test(await page.getByTestId('turn-announcement').textContent());
const isOver = async (seat) => ['won', 'lost'].includes(await readPhase(seat));

test('two side panels play a whole game, keep it in the history and go back to The Mind', async ({
  players,
}) => {
  test.slow();
  const seats = await players('Ada', 'Bo');
  const [ada, bo] = seats;
  await gather(seats);
  await startTheGame(seats);
  await expectValue(seats, 'cards-left', 98);
  expect(await readTops(bo)).toEqual({ 'up-1': 1, 'up-2': 1, 'down-1': 100, 'down-2': 100 });
  expect(await readHand(bo)).toHaveLength(7);
  await press(bo, 'Go first');
  await expectPhase(seats, 'playing');

  while (!(await isOver(ada))) {
    const turns = await Promise.all(seats.map(hasTurn));
    if (turns.includes(true)) await playTurn(seats[turns.indexOf(true)]);
  }

  const left = await readValue(ada, 'cards-left');
  await expectPhase(seats, left === 0 ? 'won' : 'lost');
  await expectValue(bo, 'cards-left', left);
  expect(await readTops(bo)).toEqual(await readTops(ada));
  await expect(bo.page.getByRole('list', { name: 'Titles' }).getByRole('listitem')).toHaveCount(2);

  await press(bo, 'Menu');
  await press(bo, 'History');
  await expect(bo.page.locator('.history-result').first()).toHaveText(
    left === 0 ? 'Won' : new RegExp(`^${left} cards? left$`),
  );
  await press(ada, 'Back to the lobby');
  await press(ada, 'Yes, back to the lobby');
  await ada.page.getByRole('radio', { name: 'The Mind' }).click();
  await expect(ada.page.getByRole('radio', { name: 'The Mind' })).toBeFocused();
  await press(ada, 'Start game');
  await expectValue(seats, 'level', 1);
});

test('careless players: both go first, double clicks, a closed panel and a leaver in mid-turn', async ({
  players,
}) => {
  const seats = await players('Ada', 'Bo');
  const [ada, bo] = seats;
  await gather(seats);
  await startTheGame(seats);

  // Whichever press is second may find its button gone.
  const firsts = await Promise.all(seats.map((seat) => button(seat, 'Go first').elementHandle()));
  await Promise.all(firsts.map((first) => first.dispatchEvent('click')));
  await expectPhase(seats, 'playing');
  expect((await Promise.all(seats.map(hasTurn))).sort()).toEqual([false, true]);
  if (await hasTurn(bo)) await playTurn(bo);
  await expectTurn(ada);
  const left = await readValue(ada, 'cards-left');

  for (const played of [1, 2]) {
    const best = await bestPlacement(ada);
    await button(ada, `Card ${best.card}`).dblclick();
    await pile(ada, best.pile).dblclick();
    await expectValue(seats, 'cards-left', left - played);
  }
  await button(ada, 'Take back').dblclick();
  await expectValue(seats, 'cards-left', left - 1);
  await place(ada, await bestPlacement(ada));
  await expectValue(seats, 'cards-left', left - 2);

  // The overlay has the piles, a mark and End turn, and nothing of a hand.
  await press(bo, 'Keep off, please: Falling pile 2');
  const call = await openCall(ada);
  await expectValue(call, 'cards-left', left - 2);
  expect(await readTops(call)).toEqual(await readTops(ada));
  await expect(pile(call, 'down-2')).toHaveAccessibleName(/Bo asks: keep off if you can/);
  await expect(call.page.getByTestId('hand-card')).toHaveCount(0);
  await call.tab.screenshot({ path: test.info().outputPath('strip.png') });
  await press(call, 'Expand');
  await call.tab.screenshot({ path: test.info().outputPath('opened.png') });

  const hand = await readHand(bo);
  await bo.closePanel();
  await press(call, 'End turn');
  await expectPhase([ada, call], 'waiting');
  await expect(button(ada, 'Let a bot play')).toBeVisible();
  await bo.openPanel();
  await expectPhase(seats, 'playing');
  expect(await readHand(bo)).toEqual(hand);

  await place(bo, await bestPlacement(bo));
  await press(bo, 'Leave');
  await press(bo, 'Yes, quit this game');
  // A bot finishes Bo's turn.
  await expect.poll(() => hasTurn(ada), { timeout: 20_000 }).toBe(true);
  expect(await readValue(ada, 'cards-left')).toBeLessThanOrEqual(left - 4);
});

test('a finger drags a card to a pile, and the page stays still', async ({ webPlayer }) => {
  const ada = await webPlayer('Ada', { phone: true });
  for (const name of ['Play The Game solo', 'Start game', 'Go first']) await press(ada, name);
  await expectTurn(ada);
  const best = await bestPlacement(ada);
  const card = button(ada, `Card ${best.card}`);
  await card.tap({ trial: true });
  const [from, to] = await Promise.all([card.boundingBox(), pile(ada, best.pile).boundingBox()]);
  const touchAt = (share) => ({
    x: (from.x + from.width / 2) * (1 - share) + (to.x + to.width / 2) * share,
    y: (from.y + from.height / 2) * (1 - share) + (to.y + to.height / 2) * share,
  });

  const session = await ada.context.newCDPSession(ada.page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [touchAt(0)]);
  for (const share of [0.1, 0.3, 0.6, 1]) await touch('touchMove', [touchAt(share)]);
  await touch('touchEnd', []);

  await expectValue(ada, `pile-${best.pile}`, best.card);
  expect(await ada.page.evaluate('scrollY')).toBe(0);
});

test('solo needs no network, and the practice teaches a whole small game', async ({
  webPlayer,
}) => {
  const ada = await webPlayer('Ada');
  const { page } = ada;
  await press(ada, 'Play The Game solo');
  await page.getByRole('radio', { name: 'Harder' }).click();
  await ada.context.setOffline(true);
  await press(ada, 'Start game');
  await press(ada, 'Go first');
  await expect(page.getByTestId('hand-card')).toHaveCount(7);
  await expect(page.getByTestId('turn-announcement')).toContainText('You owe 3 cards');
  await playTurn(ada);
  await expectValue(ada, 'cards-left', 95);
  await expect(page.getByTestId('hand-card')).toHaveCount(7);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await press(ada, 'Menu');
  await press(ada, 'End this game');
  await press(ada, 'Yes, back to the lobby');
  await press(ada, 'Try a practice');
  await press(ada, 'Go first');
  const coach = page.locator('.coach');
  const end = page.getByRole('heading', { name: 'That’s the whole game' });
  const lessons = [];
  for (;;) {
    await expect(end.or(coach.filter({ hasNotText: /Watch the piles|Go first/ }))).toBeVisible({
      timeout: 15_000,
    });
    if (await end.isVisible()) break;
    const lesson = await coach.textContent();
    lessons.push(lesson);
    if (lesson.includes('End turn')) await press(ada, 'End turn');
    else {
      await page.locator('.taught').click();
      if (lesson.includes('arrow')) await page.locator('button:has(.coach-arrow)').click();
    }
    await expect(coach.filter({ hasText: lesson })).toHaveCount(0);
  }
  expect(lessons.join()).toMatch(/only goes up.*only goes down.*exactly 10 back.*keep off/);
});
