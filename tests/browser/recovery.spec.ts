import type { ExtensionPlayer } from './support/extension-player';
import { expect, test } from './support/fixtures';
import {
  askToJoin,
  button,
  cardsInOrder,
  expectBackAtReady,
  expectPhase,
  expectValue,
  gather,
  join,
  play,
  playInOrder,
  playLevel,
  press,
  readCode,
  readHand,
  readyAll,
  startGame,
} from './support/table';

/** Two players in the middle of level 2, with one card down. */
async function midLevel(players) {
  const seats: [ExtensionPlayer, ExtensionPlayer] = await players('Ana', 'Ben');
  const code = await gather(seats);
  await startGame(seats);
  await playLevel(seats);
  await readyAll(seats);
  const [first] = await cardsInOrder(seats);
  await play(first.seat, first.value);
  await expectValue(seats, 'pile', first.value);
  const hands = await Promise.all(seats.map(readHand));

  async function expectResumed() {
    await expectBackAtReady(seats);
    expect(await Promise.all(seats.map(readHand))).toEqual(hands);
    await expectValue(seats, 'pile', first.value);
    await expectValue(seats, 'lives', 2);
    await expectValue(seats, 'code', code);
  }
  return { seats, code, expectResumed };
}

/** Changes the stored save, from a browser that has no game running. */
async function editSave(player: ExtensionPlayer, edit: string) {
  const tab = await player.extensionTab();
  return tab.evaluate(`new Promise((done) => {
    indexedDB.open('tacit.main').onsuccess = ({ target }) => {
      const change = target.result.transaction('seat', 'readwrite');
      const store = change.objectStore('seat');
      store.get('save').onsuccess = ({ target: { result: record } }) => {
        if (record) { ${edit}; store.put(record, 'save'); }
      };
      const keys = store.getAllKeys();
      change.oncomplete = () => done(keys.result);
    };
  })`) as Promise<string[]>;
}

test('a closed or reloaded panel pauses the table, and loses nothing', async ({ players }) => {
  const { seats, expectResumed } = await midLevel(players);
  const [ana, ben] = seats;
  for (const [leaver, stayer] of [
    [ben, ana],
    [ana, ben],
  ]) {
    await leaver.closePanel();
    await expectPhase(stayer, 'waiting');
    await expect(
      stayer.page.getByRole('heading', { name: `Waiting for ${leaver.name}` }),
    ).toBeVisible();
    await leaver.openPanel();
    await expectResumed();
    await readyAll(seats);
  }
  // A reload is ridden out if it takes under a second. Otherwise the pause follows within a ping.
  await ben.page.reload();
  await expect.poll(() => readHand(ben)).not.toEqual([]);
  await ben.page.waitForTimeout(1000);
  if ((await ana.page.locator('[data-phase="playing"]').count()) === 0) await readyAll(seats);
  await playInOrder(seats);
  await expectValue(seats, 'level', 3);
  await expectValue(seats, 'lives', 2);
});

test('panels in two windows show one seat', async ({ players }) => {
  const { seats } = await midLevel(players);
  const [ana, ben] = seats;
  const older = { page: ben.page };
  const tab = await ben.extensionTab();
  await ben.openPanel(await tab.evaluate('chrome.windows.create().then((made) => made.id)'));
  expect(await readHand(ben)).toEqual(await readHand(older));
  await playInOrder(seats);
  await expectValue([ana, ben, older], 'level', 3);
  expect(await readHand(ben)).toEqual(await readHand(older));
});

test('a killed browser, guest or host, reopens into the same game', async ({ players }) => {
  const { seats, expectResumed } = await midLevel(players);
  const [ana, ben] = seats;
  for (const [victim, witness] of [
    [ana, ben],
    [ben, ana],
  ]) {
    await victim.kill();
    await expectPhase(witness, 'waiting');
    await victim.relaunch();
    await expectResumed();
    await readyAll(seats);
  }
  await playInOrder(seats);
  await expectValue(seats, 'level', 3);
});

test('the game outlasts an update of the host’s extension', async ({ players }) => {
  const { seats, expectResumed } = await midLevel(players);
  const [ana, ben] = seats;
  // Chromium turns off an unpacked extension that reloads outside developer mode.
  const manager = await ana.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(
    'chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })',
  );
  const closed = ana.page.waitForEvent('close');
  await (await ana.extensionTab()).evaluate('setTimeout(() => chrome.runtime.reload())');
  await closed;
  await expectPhase(ben, 'waiting');
  await expect(() => ana.openPanel()).toPass();
  await expectResumed();
});

test('play goes on without the broker, and joining works once it is back', async ({
  players,
  player,
  broker,
}) => {
  const { seats, code } = await midLevel(players);
  await broker.kill();
  await playInOrder(seats);
  await expectValue(seats, 'level', 3);
  const cleo = await player('Cleo');
  await askToJoin(cleo, code);
  await expect(cleo.page.getByRole('alert')).toContainText('broker');

  await broker.restart();
  await join(cleo, code);
  await expectValue(cleo, 'level', 3);
  expect(await readHand(cleo)).toEqual([]);
  await playLevel(seats);
  await expect.poll(() => readHand(cleo)).toHaveLength(4);
});

test('an earlier evening’s save is offered, and a damaged one is set aside', async ({ player }) => {
  const ana = await player('Ana');
  const code = await gather([ana]);
  await press(ana, 'Add a bot');
  await startGame([ana]);
  const hand = await readHand(ana);
  /** The save is edited once the bot is ready, after which a paused game writes nothing. */
  async function reopenWith(edit: string) {
    await ana.page.waitForTimeout(5000);
    await editSave(ana, edit);
    await ana.kill();
    await ana.relaunch();
    await expectPhase(ana, 'home');
  }

  await reopenWith('record.savedAt -= 24 * 3600_000');
  await press(ana, /Resume/);
  await expectPhase(ana, 'focus');
  expect(await readHand(ana)).toEqual(hand);
  expect(await readCode(ana)).toBe(code);

  await reopenWith('record.save.state.game.hands[1].cards = record.save.state.game.hands[0].cards');
  await expect(ana.page.getByRole('alert')).toContainText('damaged');
  await expect(button(ana, /Resume/)).toHaveCount(0);
  await gather([ana]);
  expect(await editSave(ana, '')).toContainEqual(expect.stringMatching(/^damaged\./));
});

test('a lobby left from an earlier evening isn’t offered', async ({ player }) => {
  const ana = await player('Ana');
  await gather([ana]);
  await ana.page.waitForTimeout(2000);
  await editSave(ana, 'record.savedAt -= 24 * 3600_000');
  await ana.kill();
  await ana.relaunch();
  await expectPhase(ana, 'home');
  await expect(button(ana, /Resume/)).toHaveCount(0);
  expect(await editSave(ana, '')).toEqual(['secret']);
});
