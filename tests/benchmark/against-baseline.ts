import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { linksOf } from '../browser/support/lag';
import type { Player } from '../browser/support/player';
import { aim, fairRace } from '../browser/support/races';
import { delayOf, takeSightings, watchFrames } from './frames';
import { deal, LINK_MS, type Players, type Rig } from './rig';

async function openBaseline(rig: Rig, player: Player): Promise<Page> {
  const tab = await player.context.newPage();
  await tab.goto(rig.baselineUrl(player));
  await tab.evaluate('connected');
  await watchFrames(tab);
  return tab;
}

async function aimAtBaseline(tab: Page, card: number) {
  await tab.evaluate(`window.card = ${card}`);
  return aim(tab, await tab.getByRole('button').boundingBox());
}

/** From a press to its card on the baseline's own and other screen. */
export async function timeBaseline(rig: Rig, table: Players, count: number) {
  const tabs = await Promise.all(table.map((player) => openBaseline(rig, player)));
  const times = { own: [] as number[], other: [] as number[] };
  for (let card = 1; card <= count; card++) {
    const presser = tabs[card % tabs.length];
    const pressedAt = await (await aimAtBaseline(presser, card))(250 + ((card * 7) % 17));
    for (const tab of tabs) {
      times[tab === presser ? 'own' : 'other'].push(
        delayOf(await takeSightings(tab), 'pile', card, pressedAt),
      );
    }
  }
  await Promise.all(tabs.map((tab) => tab.close()));
  return times;
}

export const FAR_MS = 100;

/** A player 100 ms away rightly presses first, by each gap. Gives the lives that each design loses. */
export async function raceBaseline(rig: Rig, table: Players, gapsMs: number[], tries: number) {
  const [near, far] = table;
  await rig.lag.set(near.name, linksOf(0));
  await rig.lag.set(far.name, { upMs: FAR_MS, downMs: FAR_MS });
  await deal(table, 12);
  const results = gapsMs.map((gapMs) => ({ gapMs, tacit: 0, baseline: 0 }));
  for (const result of results) {
    for (let round = 0; round < tries; round++) {
      result.tacit += (
        await fairRace(table, { low: far, high: near, leadMs: result.gapMs })
      ).livesLost;
    }
  }

  // A stream's delay is its line's two halves together.
  await rig.lag.set(far.name, linksOf(FAR_MS));
  const [nearTab, farTab] = await Promise.all(table.map((player) => openBaseline(rig, player)));
  for (const result of results) {
    for (let round = 0; round < tries; round++) {
      rig.baseline.takeArrivals();
      const [fireLow, fireHigh] = await Promise.all([
        aimAtBaseline(farTab, 1),
        aimAtBaseline(nearTab, 2),
      ]);
      await Promise.all([fireLow(250), sleep(result.gapMs).then(() => fireHigh(250))]);
      if (rig.baseline.takeArrivals()[0] !== 1) result.baseline += 1;
    }
  }
  await Promise.all([nearTab.close(), farTab.close()]);
  await rig.setLines(table, linksOf(LINK_MS));
  return results;
}
