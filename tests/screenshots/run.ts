import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIPS } from '../../engine/games/mind/tips';
import { startBroker } from '../browser/support/broker';
import { built } from '../browser/support/build';
import { ExtensionPlayer } from '../browser/support/extension-player';
import * as table from '../browser/support/table';
import { openDrawnCall } from './call';
import { beside, layOut } from './frame';
import { record } from './record';

// Plays a real game, and pictures it for the README and the stores.
const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev'];
const STORE = 'docs/images/store';
const QUALITY = 88;
const MOTION_MS = 900;
/** From a level's last card until the next is dealt. */
const MOMENTS_MS = 5200;

built('web'); // so that the lobby offers its link
const broker = await startBroker();
const seats = NAMES.map(
  (name) =>
    new ExtensionPlayer(name, {
      // Under a name, the broker isn't one that the panel calls local.
      settings: {
        theme: 'dark',
        brokerUrl: broker.url.replace('127.0.0.1', 'tacit.test'),
        seenTips: TIPS,
      },
    }),
);

/** A whole level, at an even pace, which keeps the secret. */
async function playForShow(): Promise<void> {
  await sleep(MOTION_MS);
  await table.readyAll(seats);
  for (const { seat, value } of await table.cardsInOrder(seats)) {
    await sleep(MOTION_MS / 2);
    await table.play(seat, value);
  }
  await sleep(MOMENTS_MS);
}

async function pictureAll(ana: ExtensionPlayer): Promise<void> {
  const canvas = await ana.context.newPage();
  const call = await openDrawnCall(ana.context, [...NAMES.slice(1), 'You']);
  await call.setViewportSize({ width: 860, height: 665 });

  async function picture(file: string, caption: string): Promise<void> {
    await call.bringToFront();
    await ana.page.mouse.move(0, 0);
    await sleep(MOTION_MS);
    const shots = [await call.screenshot(), await ana.page.screenshot()];
    await canvas.bringToFront();
    await layOut(canvas, `<h1>${caption}</h1>${beside(...shots)}`);
    await canvas.screenshot({ path: `${STORE}/${file}.jpg`, quality: QUALITY });
  }

  await table.gather(seats);
  await picture('2-lobby', 'Read out a code, and you’re at one table');

  await table.startGame(seats);
  await table.playLevel(seats);
  await sleep(MOMENTS_MS);
  await record(ana.page, 'docs/images/play.webp', playForShow);
  await table.playLevel(seats);
  await table.readyAll(seats);
  const cards = await table.cardsInOrder(seats);
  // Ana keeps at least two cards, so that the picture has both a pile and a hand.
  const kept = cards.filter(({ seat }) => seat === ana).at(-2);
  for (const card of cards.slice(0, 6)) {
    if (card === kept) break;
    await table.play(card.seat, card.value);
  }
  await picture('1-table', 'Your hand beside the call, the pile over it');
  await canvas.locator('div').screenshot({ path: 'docs/images/table.png' });

  await ana.setSettings({ theme: 'light' });
  await table.press(ana, 'Leave');
  await table.press(ana, 'Yes, quit this game');
  await table.press(ana, 'Track a physical game');
  await ana.page.getByRole('radio', { name: '4 players' }).click();
  await table.press(ana, 'Start game');
  for (const name of ['Level complete', 'Lose a life', 'Level complete']) {
    await table.press(ana, name);
    await sleep(MOTION_MS);
  }
  for (const card of ['8', '23', '41']) {
    await table.fill(ana, 'Card just played', card);
    await ana.page.keyboard.press('Enter');
    await table.expectValue(ana, 'pile', card);
  }
  await picture('3-tracker', 'Own the real cards? Tacit keeps the score');

  const icon = readFileSync('public/icon.svg', 'utf8');
  await layOut(canvas, `${icon}<h1>Tacit</h1><p>One team. One pile. Not a word.</p>`, 440, 280);
  await canvas.screenshot({ path: `${STORE}/tile.jpg`, quality: QUALITY });
}

try {
  await Promise.all(seats.map((seat) => seat.start()));
  await pictureAll(seats[0] as ExtensionPlayer);
} finally {
  await Promise.all([broker.kill(), ...seats.map((seat) => seat.dispose())]);
}
