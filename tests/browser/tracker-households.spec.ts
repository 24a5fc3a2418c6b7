import { setTimeout as sleep } from 'node:timers/promises';
import { openCall, openTracker } from './call/pages';
import { expect, test } from './support/fixtures';
import { setFigure } from './support/options';
import { button, expectPhase, expectValue, fill, join, press, readCode } from './support/table';

/** Rests the pointer on a button that is ready, and gives a click on that very spot. */
async function aimAt(screen, name) {
  const target = button(screen, name);
  await target.click({ trial: true });
  await target.hover();
  const { mouse } = target.page();
  return () => Promise.all([mouse.down(), mouse.up()]);
}

/** Gives how far apart the presses were at most, which a busy machine can stretch. */
async function pressApart([first, second], name, gapMs) {
  const [clickFirst, clickSecond] = await Promise.all([aimAt(first, name), aimAt(second, name)]);
  const startedAt = performance.now();
  await Promise.all([clickFirst(), sleep(gapMs).then(clickSecond)]);
  return performance.now() - startedAt;
}

const LAYOUTS = {
  panel: async ({ player }) => [await player('Bo')],
  page: async ({ webPlayer }) => [await webPlayer('Bo')],
  async overlay({ player }) {
    const bo = await player('Bo');
    return [bo, () => openCall(bo)];
  },
};

/** Ada's tracker of three levels and two lives, and Bo's screen on it. */
async function households(fixtures, layout) {
  const [ada, [guest, openScreen]] = await Promise.all([
    fixtures.webPlayer('Ada'),
    LAYOUTS[layout](fixtures),
  ]);
  await fill(ada, 'Your name', 'Ada');
  await openTracker(ada);
  await ada.page.getByText('More options').click();
  await setFigure(ada, 'Last level', 3);
  await press(ada, 'Start game');
  await press(ada, 'Share');
  await join(guest, await readCode(ada));
  return [ada, openScreen ? await openScreen() : guest];
}

for (const layout of Object.keys(LAYOUTS)) {
  test(`a second household’s press in the ${layout} counts once, whatever takes the button’s place`, async ({
    player,
    webPlayer,
  }) => {
    const both = await households({ player, webPlayer }, layout);
    const [ada] = both;
    const race = async (name, gapMs) => {
      const tookMs = await pressApart(both, name, gapMs);
      test.skip(tookMs > 490, 'this machine could not press within the guard’s half second');
      // Long enough for a wrong press to show, and for the next to be a new event.
      await sleep(700);
    };

    await race('Count us in', 300);
    await expectPhase(both, 'playing');
    await race('Stop', 150);
    await expectPhase(both, 'focus');

    for (const card of ['60', '6']) {
      await fill(ada, 'Card just played', card);
      await press(ada, 'Put on the pile');
    }
    await race('6 is a typo', 250);
    await expectValue(both, 'lives', 2);
    await expectValue(both, 'pile', 60);

    for (const screen of both) await press(screen, 'Adjust');
    await race('Stars: more', 250);
    await expectValue(both, 'stars', 2);
    for (const screen of both) await press(screen, 'Adjust');

    await button(ada, 'Use a star').dblclick({ delay: 100 });
    await button(ada, 'Lose a life').dblclick({ delay: 100 });
    await race('Lose a life', 300);
    await expectPhase(both, 'lost');
    await expectValue(both, 'stars', 1);
    await race('Forgive the last life', 200);
    await expectValue(both, 'lives', 1);

    for (const _ of [1, 2]) await press(ada, 'Level complete');
    await race('Level complete', 300);
    await expectPhase(both, 'won');
    await race('Play on blind', 150);
    await expectPhase(both, 'focus');
    await expectValue(both, 'level', 1);
  });
}

test('a repeat 900 ms later is asked about, and says who recorded what', async ({
  player,
  webPlayer,
}) => {
  const both = await households({ player, webPlayer }, 'overlay');
  const [ada, bo] = both;
  const question = bo.page.getByRole('alert');
  const repeat = async (name) => {
    await press(ada, name);
    await sleep(900);
    await press(bo, name);
  };

  await repeat('Level complete');
  await expect(question).toContainText('Ada completed a level.');
  await expect(ada.page.getByRole('alert')).toHaveCount(0);
  await press(bo, 'No, drop it');
  await expect(question).toHaveCount(0);
  await expectValue(both, 'level', 2);

  await repeat('Lose a life');
  await expect(question).toContainText('Ada recorded a lost life.');
  await expectValue(both, 'lives', 1);
  await press(bo, 'Yes, count it');
  await expectPhase(both, 'lost');
  await expect(ada.page.getByText('Bo recorded a lost life.')).toBeVisible();
});
