import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Player } from '../browser/support/player';
import { aimAtCard } from '../browser/support/races';
import { button, cardsInOrder, expectValue } from '../browser/support/table';
import { deal, getPlaying, type Players } from './rig';

/** Long enough for a card to arrive, fly and be confirmed. */
export const CARD_WINDOW_MS = 500;
/** How people play. */
export const PACE = { cards: 12, cardMs: 2000 };

/** Clicks the next card with no lookup in the page, whose cost would count as Tacit's. */
async function tapper(seat: Player): Promise<() => Promise<void>> {
  const { x, y, width, height } = await button(seat, /^Play \d+$/).boundingBox();
  return () => seat.page.mouse.click(x + width / 2, y + height / 2);
}

/** Plays for a while at a person's pace, with `during` around it. */
export async function playAtPace<Result>(
  table: Players,
  during: (play: () => Promise<void>) => Promise<Result>,
) {
  await deal(table, 12);
  await getPlaying(table);
  const cards = (await cardsInOrder(table)).slice(0, PACE.cards);
  const tappers = new Map(
    await Promise.all(table.map(async (seat) => [seat, await tapper(seat)] as const)),
  );
  await sleep(1000);
  const result = await during(async () => {
    for (const { seat } of cards) await Promise.all([tappers.get(seat)(), sleep(PACE.cardMs)]);
  });
  await expectValue(table, 'pile', cards.at(-1).value);
  return result;
}

export async function cpuSeconds({ context }: Player): Promise<Record<string, number>> {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const byType: Record<string, number> = {};
  for (const { type, cpuTime } of processInfo) byType[type] = (byType[type] ?? 0) + cpuTime;
  return byType;
}

/** The share of a core, in percent, that each kind of a browser's processes uses meanwhile. */
export async function browserCpu(
  player: Player,
  during: () => Promise<unknown>,
): Promise<Record<string, number>> {
  const before = await cpuSeconds(player);
  const startedAt = performance.now();
  await during();
  const after = await cpuSeconds(player);
  const seconds = (performance.now() - startedAt) / 1000;
  return Object.fromEntries(
    Object.entries(after).map(([type, used]) => [
      type,
      (100 * (used - (before[type] ?? 0))) / seconds,
    ]),
  );
}

export const hostCpu = (table: Players) => playAtPace(table, (play) => browserCpu(table[0], play));

/** The CPU time of each main-thread task of a call tab in play. The mock call runs none itself. */
export function callTabTasks(table: Players, owner: Player, tab: Page): Promise<number[]> {
  return playAtPace(table, async (play) => {
    const browser = owner.context.browser();
    await browser.startTracing(tab, {
      categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
    });
    await tab.evaluate(`void performance.mark('call tab')`);
    await play();
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const mark = traceEvents.find(({ name }) => name === 'call tab');
    return traceEvents
      .filter(({ name, pid, tid }) => name === 'RunTask' && pid === mark.pid && tid === mark.tid)
      .map(({ tdur = 0 }) => tdur / 1000);
  });
}

/** Gives a function that times a screen's main thread, in milliseconds of CPU. */
export async function threadCpu({ context, page }: Player) {
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  const read = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')
      .value;
  return async (during: () => Promise<unknown>): Promise<number> => {
    const before = await read();
    await during();
    return 1000 * ((await read()) - before);
  };
}

/** The main thread's CPU time on a screen for each card that another player lays, less its idling. */
export async function cardCpu(table: Players, viewer: Player, count: number): Promise<number[]> {
  const cpuMs = await threadCpu(viewer);
  const times: number[] = [];
  while (times.length < count) {
    await deal(table, 12);
    await getPlaying(table);
    const cards = (await cardsInOrder(table)).slice(0, -1);
    await sleep(1500);
    for (const { seat, value } of cards) {
      const fire = await aimAtCard(seat, value);
      const busy = await cpuMs(() => fire(CARD_WINDOW_MS));
      if (seat !== viewer) times.push(busy - (await cpuMs(() => sleep(CARD_WINDOW_MS))));
    }
  }
  return times;
}
