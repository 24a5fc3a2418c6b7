import { contentWorld, openCall, ZOOM } from './call/pages';
import { expect, test } from './support/fixtures';
import {
  button,
  cardsInOrder,
  expectPhase,
  expectValue,
  gather,
  play,
  press,
  readHand,
  readyAll,
  startGame,
} from './support/table';

async function startAt(seats, level, mode = 'Classic') {
  const [host] = seats;
  await host.page.getByText('More options').click();
  for (let step = 1; step < level; step++) await press(host, 'First level: more');
  await startGame(seats, mode);
  await expectValue(seats, 'level', level);
}

test('a game is played from the overlays: Ready, Stop, a star, a mistake, forgiving it', async ({
  players,
}) => {
  const seats = await players('Ada', 'Bo');
  const calls = [await openCall(seats[0]), await openCall(seats[1], ZOOM)];
  const [meet, zoom] = calls;
  await gather(seats);
  await startAt(seats, 4);
  const callOf = ({ seat }) => calls[seats.indexOf(seat)];

  for (const call of calls) await press(call, 'Expand');
  await press(meet, 'Ready');
  await expect(zoom.page.getByRole('listitem').first()).toContainText('4 cards, ready');
  await press(zoom, 'Ready');
  await expectPhase(calls, 'playing');
  const [first] = await cardsInOrder(seats);
  await press(callOf(first), 'Play');
  await expectValue(calls, 'pile', first.value);
  await expect(zoom.page.getByRole('status')).toContainText(`${first.seat.name} played`);

  await press(zoom, 'Stop');
  await expect(meet.page.getByRole('status')).toContainText('Bo called a stop');
  await press(meet, 'Throw a star');
  await expect(zoom.page.getByRole('listitem').first()).toContainText('wants a star');
  await press(zoom, 'Throw a star');
  await expectValue(calls, 'stars', 0);

  await readyAll(calls);
  const [lowest] = await cardsInOrder(seats);
  await press(callOf({ seat: seats.find((seat) => seat !== lowest.seat) }), 'Play');
  await expectValue(calls, 'lives', 1);
  await expect(meet.page.getByRole('status')).toContainText(
    `${lowest.seat.name}’s ${lowest.value}`,
  );
  for (const call of calls) await press(call, 'Forgive');
  await expectValue(calls, 'lives', 2);
  await expect(meet.page).toContainText('Assisted');
});

test('the shortcut is stamped by its key, in a busy iframe too, and can be changed', async ({
  players,
}) => {
  const seats = await players('Ada', 'Bo');
  await press(seats[1], 'Settings');
  await press(seats[1], /^Ready and play/);
  await seats[1].page.keyboard.press('Alt+KeyA');
  await expect(seats[1].page.getByRole('alert')).toContainText('Zoom');
  await seats[1].page.keyboard.press('Alt+Shift+Period');
  await press(seats[1], 'Close');
  const keys = ['F8', 'Alt+Shift+Period'];

  const calls = await Promise.all(seats.map((seat) => openCall(seat, ZOOM)));
  await gather(seats);
  await startGame(seats);
  const frames = calls.map(({ tab }) => tab.frames()[1]);
  const strike = (index) => calls[index].tab.keyboard.press(keys[index]);
  for (const [index, call] of calls.entries()) {
    await frames[index].locator('#mute').click();
    await expect(button(call, 'Ready')).toBeEnabled();
    await strike(index);
  }
  await expectPhase(calls, 'playing');
  const [low, high] = (await cardsInOrder(seats)).map(({ seat }) => seats.indexOf(seat));
  await press(calls[high], 'Hide');

  // The first key waits in a frozen page until well after the second has been played.
  await frames[low].evaluate(() => {
    const freeze = ({ key }) => {
      if (key !== 'Pause') return;
      for (const until = performance.now() + 700; performance.now() < until; );
    };
    addEventListener('keydown', freeze);
  });
  const session = await seats[low].context.newCDPSession(calls[low].tab);
  const [code, modifiers] = [
    ['F8', 0],
    ['Period', 9],
  ][low];
  const down = (key) => session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  const frozen = Promise.all([down({ key: 'Pause' }), down({ code, modifiers })]);
  await calls[high].tab.waitForTimeout(150);
  await Promise.all([strike(high), frozen]);
  await expectValue(seats, 'level', 2);
  await expectValue(seats, 'lives', 2);
  expect(await frames[high].evaluate('heard')).not.toContain(['F8', 'Period'][high]);
});

test('Extreme is played by pile, and a face-down level is turned over', async ({ players }) => {
  const seats = await players('Ada', 'Bo');
  const calls = await Promise.all(seats.map((seat) => openCall(seat)));
  await gather(seats);
  await startAt(seats, 6, 'Extreme');

  const held = await cardsInOrder(seats);
  for (const call of calls) await press(call, 'Expand');
  for (const call of calls) await press(call, 'Throw a star');
  for (const [index, seat] of seats.entries()) {
    const piles = new Set(held.filter((card) => card.seat === seat).map(({ pile }) => pile));
    if (piles.size === 2) await press(calls[index], 'Discard down');
  }
  await expectValue(calls, 'stars', 0);

  await readyAll(calls);
  const cards = await cardsInOrder(seats);
  expect(cards).toHaveLength(10);
  for (const [index, { seat, pile }] of cards.entries()) {
    await press(calls[seats.indexOf(seat)], `Play ${pile}`);
    if (index === cards.length - 1) break;
    await expect(calls[0].page.getByRole('status')).toContainText(`card ${index + 1}, face down`);
    await expectValue(calls, `pile-${pile}`, 0);
  }
  await expect(calls[0].page.getByRole('status')).toContainText('Turning the pile over');
  await expect(calls[0].page.getByTestId(`pile-${cards[0].pile}`)).not.toHaveAttribute(
    'data-value',
    '0',
  );
  await expect(calls[0].page.getByRole('status')).toContainText('Level 6 complete');
  await expectValue(calls, 'lives', 3);
});

test('a Blind mistake stays a secret until its card is turned', async ({ players }) => {
  const seats = await players('Ada', 'Bo');
  const call = await openCall(seats[0]);
  await gather(seats);
  await startGame(seats, 'Blind');
  await press(call, 'Expand');
  await expect(call.page.getByRole('img', { name: /to be played face down/ })).toBeVisible();
  await readyAll(seats);
  const [low, high] = await cardsInOrder(seats);
  await play(high.seat, high.value);
  await expectValue(call, 'pile', 0);
  await expectValue(call, 'lives', 2);

  const said = await call.page.evaluateHandle(({ shadowRoot }) => {
    const texts = [];
    const hud = shadowRoot.querySelector('section');
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(hud.textContent)).observe(hud, changes);
    return texts;
  });
  // Well beyond the window of a close call.
  await call.tab.waitForTimeout(300);
  await play(low.seat, low.value);
  await expect(button(call, 'Forgive')).toBeVisible();
  const turning = (await said.jsonValue()).filter((text) => /Turning|Out of order/.test(text));
  expect(turning.join()).toMatch(/Turning the pile over.*Out of order!/);
  expect(turning.join()).not.toMatch(/Forgive|Level 2/);
  await expectValue(call, 'lives', 1);
});

test('nothing sent to a content script holds a card in hand, or the code', async ({ players }) => {
  const seats = await players('Ada', 'Bo');
  const calls = await Promise.all(seats.map((seat) => openCall(seat)));
  const worlds = await Promise.all(calls.map(({ tab }) => contentWorld(tab)));
  // No runtime is up yet, so every Port that carries anything is opened after this.
  for (const inWorld of worlds) {
    await inWorld(`globalThis.received = [];
      const note = (message) => void received.push(JSON.stringify(message));
      const { connect } = chrome.runtime;
      chrome.runtime.connect = (...args) => {
        const port = connect(...args);
        port.onMessage.addListener(note);
        return port;
      };
      chrome.runtime.onMessage.addListener(note);`);
  }
  const code = await gather(seats);
  await startAt(seats, 8);
  for (const call of calls) await press(call, 'Expand');
  await readyAll(calls);
  const [first] = await cardsInOrder(seats);
  await play(first.seat, first.value);
  for (const call of calls) await press(call, 'Throw a star');
  await expectValue(calls, 'stars', 0);
  await readyAll(calls);
  const [lowest] = await cardsInOrder(seats);
  await press(calls[1 - seats.indexOf(lowest.seat)], 'Play');
  await expectValue(calls, 'lives', 1);

  // Small numbers are also levels and counts. These fields hold times, counters and the deck's size.
  const held = (await Promise.all(seats.map(readHand))).flat().filter((card) => card > 12);
  const NOT_CARDS = /Ms$|At$|^(probe|deckSize)$/;
  expect(held.length).toBeGreaterThan(0);
  for (const [index, inWorld] of worlds.entries()) {
    const texts = await inWorld(
      'chrome.storage.local.get().then((stored) => [...received, JSON.stringify(stored)])',
    );
    const numbers = new Set();
    for (const text of texts) {
      JSON.parse(text, (key, value) => {
        if (!NOT_CARDS.test(key) && typeof value !== 'object') numbers.add(Number(value));
        return value;
      });
    }
    expect(numbers).toContain(first.value);
    expect(held.filter((card) => numbers.has(card))).toEqual([]);
    const markup = await calls[index].page.evaluate((overlay) => overlay.shadowRoot.innerHTML);
    expect(texts.join() + markup).not.toContain(code);
  }
});
