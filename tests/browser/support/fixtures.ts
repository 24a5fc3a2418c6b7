import { test as base, expect } from '@playwright/test';
import { findProgram, type Program } from '../../../scripts/programs';
import { type Broker, type BrokerMode, startBroker } from './broker';
import { type Coturn, startCoturn } from './coturn';
import { type ExtensionOptions, ExtensionPlayer } from './extension-player';
import type { Player } from './player';
import { type WebOptions, WebPlayer } from './web-player';

interface Fixtures {
  /** Set it with `test.use`. */
  brokerMode: BrokerMode;
  /** Runs for every test that has a player. */
  broker: Broker;
  coturn: Coturn;
  /** Everyone made so far. An uncaught exception in any of their pages fails the test. */
  everyone: Player[];
  player(name: string, options?: ExtensionOptions): Promise<ExtensionPlayer>;
  players<Names extends string[]>(
    ...names: Names
  ): Promise<{ [Index in keyof Names]: ExtensionPlayer }>;
  webPlayer(name: string, options?: WebOptions): Promise<WebPlayer>;
}

/** For what `npm test` can't install everywhere. In CI a missing program is a failure. */
export function skipWithout(program: Program): void {
  base.skip(!process.env.CI && !findProgram(program), `${program} isn't installed`);
}

export const test = base.extend<Fixtures>({
  brokerMode: ['tacit', { option: true }],
  broker: async ({ brokerMode }, use) => {
    const broker = await startBroker(undefined, [], brokerMode);
    await use(broker);
    await broker.kill();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  coturn: async ({}, use) => {
    skipWithout('coturn');
    const coturn = await startCoturn();
    await use(coturn);
    await coturn.stop();
  },
  everyone: async ({ broker: _ }, use, info) => {
    const everyone: Player[] = [];
    await use(everyone);
    if (info.status !== info.expectedStatus) {
      for (const { name, page } of everyone) {
        const path = info.outputPath(`${encodeURIComponent(name)}.png`);
        await page?.screenshot({ path, timeout: 3000 }).catch(() => {});
      }
    }
    await Promise.all(everyone.map((player) => player.dispose()));
    expect(everyone.flatMap(({ errors }) => errors)).toEqual([]);
  },
  player: ({ everyone }, use) =>
    use((name, options) => {
      const player = new ExtensionPlayer(name, options);
      everyone.push(player);
      return player.start();
    }),
  players: ({ player }, use) =>
    use((...names) => Promise.all(names.map((name) => player(name))) as never),
  webPlayer: ({ everyone }, use) =>
    use((name, options) => {
      const player = new WebPlayer(name, options);
      everyone.push(player);
      return player.start();
    }),
});

export { expect };
