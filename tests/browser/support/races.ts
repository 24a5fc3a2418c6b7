import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import type { Intent } from '../../../engine/client/snapshot';
import type { Options } from '../../../engine/games/mind/rules/options';
import { DEFAULT_OPTIONS } from '../../../engine/games/mind/rules/options';
import type { ExtensionPlayer } from './extension-player';
import type { Seat } from './player';
import { button, cardsInOrder, play, press, readPhase, readValue, readyAll } from './table';

/** Sends an intent as a second screen of the player's would. */
export async function sendIntent(player: ExtensionPlayer, intent: Intent): Promise<void> {
  await (await player.extensionTab()).evaluate(`new Promise((done) => {
    const port = chrome.runtime.connect({ name: 'screen' });
    port.postMessage({ type: 'intent', intent: ${JSON.stringify(intent)}, at: 0, now: 0 });
    port.onMessage.addListener(({ type }) => type === 'snapshot' && done(port.disconnect()));
  })`);
}

export const setOptions = (host: ExtensionPlayer, chosen: Partial<Options>) =>
  sendIntent(host, { type: 'setOptions', options: { ...DEFAULT_OPTIONS, ...chosen } });

/** A real mouse press, ready to fire with no lookup. It resolves to the input event's wall time. */
export async function aim(
  page: Page,
  box: { x: number; y: number; width: number; height: number } | null,
) {
  if (!box) throw new Error('Nothing to press');
  const session = await page.context().newCDPSession(page);
  const point = {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    button: 'left' as const,
    clickCount: 1,
  };
  await page.evaluate(`void (window.pressedAt = new Promise((done) => addEventListener('pointerdown',
    (event) => done(performance.timeOrigin + event.timeStamp), { capture: true, once: true })))`);
  return async (holdMs = 0): Promise<number> => {
    await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...point });
    await sleep(holdMs);
    await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...point });
    await session.detach();
    return page.evaluate('window.pressedAt');
  };
}

export async function aimAtCard(seat: Seat, value: number) {
  const card = button(seat, `Play ${value}`);
  await expect(card).toBeEnabled();
  return aim(seat.page, await card.boundingBox());
}

export interface Race {
  /** Who holds the lower card, and who the next one up. */
  low: Seat;
  high: Seat;
  /** How long before the higher card the lower is pressed. Negative makes a true mistake. */
  leadMs: number;
  /** Starts just before the first press. */
  trouble?: () => Promise<unknown>;
}

/** Plays on, through levels and games, until the next two cards are the racers'. */
async function lineUp(seats: Seat[], { low, high }: Race) {
  for (;;) {
    const first = seats[0] as Seat;
    const phase = await readPhase(first);
    if (phase === 'won' || phase === 'lost')
      for (const seat of seats) await press(seat, 'Play again');
    if (phase !== 'playing') await readyAll(seats);
    const cards = await cardsInOrder(seats);
    for (const [index, card] of cards.entries()) {
      const next = cards[index + 1];
      // A third card keeps the level from ending, and paying a reward, with the race.
      if (card.seat === low && next?.seat === high && cards[index + 2])
        return [card.value, next.value] as const;
      await play(card.seat, card.value);
    }
    await expect.poll(() => readPhase(first)).not.toBe('playing');
  }
}

/** No verdict looks like a late one, so this stops the run. Ready is live once all before it is judged. */
async function awaitVerdict(seats: Seat[], highCard: number): Promise<void> {
  const first = seats[0] as Seat;
  const hasLanded = async () =>
    (await readPhase(first)) !== 'playing' || (await readValue(first, 'pile')) === highCard;
  await expect.poll(hasLanded).toBe(true);
  const wasPlaying = (await readPhase(first)) === 'playing';
  await first.page.keyboard.press('s');
  await expect(button(first, 'Ready').or(button(first, 'Play again'))).toBeEnabled();
  // So that the caller's next change of lag comes in mid-run.
  if (wasPlaying && (await readPhase(first)) === 'focus') await readyAll(seats);
}

/** Runs one race. The lead is as the browsers' own input stamps have it. */
export async function race(
  seats: Seat[],
  plan: Race,
): Promise<{ leadMs: number; livesLost: number }> {
  const first = seats[0] as Seat;
  const [lowCard, highCard] = await lineUp(seats, plan);
  const lives = await readValue(first, 'lives');
  const [fireLow, fireHigh] = await Promise.all([
    aimAtCard(plan.low, lowCard),
    aimAtCard(plan.high, highCard),
  ]);
  await sleep(300);
  const [lowAt, highAt] = await Promise.all([
    sleep(30 + Math.max(0, -plan.leadMs)).then(() => fireLow()),
    sleep(30 + Math.max(0, plan.leadMs)).then(() => fireHigh()),
    plan.trouble?.(),
  ]);
  await awaitVerdict(seats, highCard);
  return { leadMs: highAt - lowAt, livesLost: lives - (await readValue(first, 'lives')) };
}

/** Runs the race until the machine has delivered the presses about as planned. */
export async function fairRace(seats: Seat[], plan: Race) {
  for (let tries = 0; tries < 8; tries++) {
    const result = await race(seats, plan);
    if (Math.abs(result.leadMs - plan.leadMs) <= 15) return result;
  }
  throw new Error('The machine is too busy to time two presses');
}

/** Blocks a page's main thread, as a long task or a busy laptop does. */
export const freeze = (page: Page, ms: number) =>
  page.evaluate(`for (const end = performance.now() + ${ms}; performance.now() < end; );`);
