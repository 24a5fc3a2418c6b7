import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Player } from '../browser/support/player';
import { aimAtCard } from '../browser/support/races';
import { cardsInOrder, expectPhase, readPhase } from '../browser/support/table';
import { delayOf, takeSightings } from './frames';
import { deal, getPlaying, type Players } from './rig';
import { report } from './stats';

export interface Sample {
  presser: Player;
  /** From the press to the first frame with its card, on each screen. */
  delays: Map<Page, number>;
}

/** Long enough for a card to show everywhere before the benchmark's own lookups start again. */
const SETTLE_MS = 220;

const isPlaying = async ([host]: Players) => (await readPhase(host)) === 'playing';

/** Plays a level over and over, until it has timed `count` cards. */
export async function timeCards(
  table: Players,
  overlays: Page[],
  level: number,
  count: number,
  { isLossy = false } = {},
): Promise<Sample[]> {
  const pages = [...table.map(({ page }) => page), ...overlays];
  const samples: Sample[] = [];
  while (samples.length < count) {
    await deal(table, level);
    await getPlaying(table);
    // The last card ends the level, which clears the pile.
    const cards = (await cardsInOrder(table)).slice(0, -1).slice(0, count - samples.length);
    const presses: number[] = [];
    for (const [index, { seat, value }] of cards.entries()) {
      const fire = await aimAtCard(seat, value).catch(async (error) => {
        if (await isPlaying(table)) throw error;
      });
      if (!fire) break;
      // An uneven wait, so that presses fall anywhere within a frame.
      await sleep(150 + ((index * 7) % 17));
      presses.push(await fire(SETTLE_MS));
    }
    await sleep(500);
    // Heavy loss can keep a card from someone for long enough to pause the table.
    const wasPaused = !(await isPlaying(table));
    if (wasPaused) {
      report({
        name: 'Play paused, after this many cards',
        value: samples.length + presses.length,
        unit: '',
      });
      await expectPhase(table, 'focus');
    }
    const unseenMs = wasPaused || isLossy ? Infinity : undefined;
    const sightings = await Promise.all(pages.map(takeSightings));
    for (const [index, { seat, value }] of cards.slice(0, presses.length).entries()) {
      const delays = pages.map(
        (page, screen) =>
          [page, delayOf(sightings[screen], 'pile', value, presses[index], unseenMs)] as const,
      );
      samples.push({ presser: seat, delays: new Map(delays) });
    }
  }
  // After a stall two cards can arrive together, and the first is then never on top.
  const unseen = samples
    .flatMap(({ delays }) => [...delays.values()])
    .filter((ms) => ms === Infinity);
  if (unseen.length > 0)
    report({
      name: 'Cards never on top of a pile, counted as slowest',
      value: unseen.length,
      unit: '',
    });
  return samples;
}

export const onOwnScreen = (samples: Sample[], pressers: Player[]): number[] =>
  samples
    .filter(({ presser }) => pressers.includes(presser))
    .map(({ presser, delays }) => Number(delays.get(presser.page)));

export const onOtherScreens = (
  samples: Sample[],
  pressers: Player[],
  viewers: Player[],
): number[] =>
  samples
    .filter(({ presser }) => pressers.includes(presser))
    .flatMap(({ presser, delays }) =>
      viewers.filter((viewer) => viewer !== presser).map(({ page }) => Number(delays.get(page))),
    );

export const behindPanel = (samples: Sample[], overlay: Page, { page }: Player): number[] =>
  samples.map(({ delays }) => Number(delays.get(overlay)) - Number(delays.get(page)));
