import { expect, type Page } from '@playwright/test';
import type { Settings } from '../../engine/settings';
import { openCall } from '../browser/call/pages';
import { startBroker } from '../browser/support/broker';
import { startCoturn } from '../browser/support/coturn';
import { ExtensionPlayer } from '../browser/support/extension-player';
import { linksOf, startLag } from '../browser/support/lag';
import type { Line } from '../browser/support/lag-relay';
import type { Player, Seat } from '../browser/support/player';
import { sendIntent, setOptions } from '../browser/support/races';
import { expectPhase, gather, readPhase, startGame } from '../browser/support/table';
import { WebPlayer } from '../browser/support/web-player';
import { startBaseline } from './baseline';
import { watchFrames } from './frames';

export const LINK_MS = 50;
export const PATIENCE_MS = 60_000;

/** The servers, and the delaying lines that every player reaches them through. */
export async function startRig() {
  const [broker, coturn, baseline] = await Promise.all([
    startBroker(),
    startCoturn(),
    startBaseline(),
  ]);
  const lag = startLag(coturn);
  const players: Player[] = [];
  const lines = new Map<Player, { baselineUrl: string; turnServers: unknown }>();

  async function add<Kind extends Player>(
    name: string,
    make: (settings) => Kind & { start(): Promise<Kind> },
  ) {
    const { settings, ports } = await lag.open(name, [baseline.port]);
    await lag.set(name, linksOf(LINK_MS));
    const player = make(settings);
    players.push(player);
    const baselineUrl = `http://127.0.0.1:${ports[0]}/`;
    lines.set(player, { baselineUrl, turnServers: settings.turnServers });
    return player.start();
  }

  return {
    lag,
    coturn,
    baseline,
    baselineUrl: (player: Player) => lines.get(player).baselineUrl,
    turnServers: (player: Player) => lines.get(player).turnServers,
    panel: (name: string) => add(name, (settings) => new ExtensionPlayer(name, { settings })),
    web: (name: string, more: Partial<Settings> = {}) =>
      add(name, (settings) => new WebPlayer(name, { settings: { ...settings, ...more } })),
    setLines: (seats: Player[], line: Partial<Line>) =>
      Promise.all(seats.map(({ name }) => lag.set(name, line))),
    async dismiss() {
      await Promise.all(players.splice(0).map((player) => player.dispose()));
    },
    async stop() {
      await this.dismiss();
      await Promise.all([lag.stop(), broker.kill(), coturn.stop(), baseline.stop()]);
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
export type Players = [host: ExtensionPlayer, ...guests: Player[]];

export async function seat(table: Players): Promise<void> {
  await gather(table);
  await Promise.all(table.map(({ page }) => watchFrames(page)));
}

/** Starts a game of one level, from wherever the table is. */
export async function deal(table: Players, level: number): Promise<void> {
  const [host] = table;
  await sendIntent(host, { type: 'toLobby' });
  await expectPhase(table, 'lobby');
  await setOptions(host, {
    custom: { firstLevel: level, lastLevel: level, lives: 5 },
  });
  await startGame(table);
}

/** Readies everyone until play is on. On a busy machine a starved seat can call a start off. */
export async function getPlaying(everyone: Seat[]): Promise<void> {
  const ready = `[...document.querySelectorAll('button[aria-pressed="false"]')]
    .find((button) => button.textContent.trim() === 'Ready')?.click()`;
  await expect(async () => {
    const phases = await Promise.all(everyone.map(readPhase));
    if (phases.includes('focus'))
      await Promise.all(everyone.map(({ page }) => page.evaluate(ready)));
    expect(new Set(phases)).toEqual(new Set(['playing']));
  }).toPass({ timeout: PATIENCE_MS, intervals: [1000] });
}

export async function openOverlay(player: ExtensionPlayer): Promise<Page> {
  const { tab, page } = await openCall(player);
  await page.locator('[data-phase]').waitFor({ state: 'attached' });
  await watchFrames(tab);
  return tab;
}
