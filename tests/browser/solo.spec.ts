import { expect, test } from './support/fixtures';
import { expectPhase, expectValue, host, play, press, readHand, startGame } from './support/table';

/** Runs in a document: counts its audio contexts and the notes that it strikes. */
function listen() {
  const heard = { contexts: [], notes: 0 };
  window.heard = heard;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts.push(this);
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start(at) {
      heard.notes += 1;
      super.start(at);
    }
  };
}

test('one person plays with a bot, and only the runtime sounds it, even with the panel shut', async ({
  player,
}) => {
  const ana = await player('Ana', { settings: { muted: true } });
  await ana.page.evaluate(listen);
  await host(ana);
  const [runtime] = ana.documents('offscreen.html');
  await runtime.evaluate(listen);
  const states = (page) => page.evaluate(() => window.heard.contexts.map(({ state }) => state));
  const notes = () => runtime.evaluate(() => window.heard.notes);

  await press(ana, 'Settings');
  await ana.page.getByRole('switch', { name: 'Mute' }).uncheck();
  await expect.poll(() => states(runtime)).toEqual(['running']);
  expect(await notes()).toBe(0);
  await ana.page.getByRole('radio', { name: 'Dusk' }).check();
  await expect.poll(notes).toBeGreaterThan(0);
  await ana.page.keyboard.press('Escape');

  await press(ana, 'Add a bot');
  await startGame([ana]);
  const beforePlay = await notes();
  await press(ana, 'Ready');
  await expectPhase(ana, 'playing');
  // In order or not, the level ends: the bot plays its card, or the mistake sets it aside.
  await play(ana, (await readHand(ana))[0]);
  await expectValue(ana, 'level', 2);
  expect(await notes()).toBeGreaterThan(beforePlay);
  expect(await states(ana.page)).toEqual([]);

  await ana.closePanel();
  expect(await states(runtime)).toEqual(['running']);
});
