import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import type { Settings } from '../../../engine/settings';
import { type ContextOptions, killChromium, launchChromium } from './chromium';

/** All that the table helpers need. */
export interface Seat {
  name: string;
  page: Page;
}

export interface PlayerOptions {
  settings?: Partial<Settings>;
  /** For Playwright: `executablePath`, `colorScheme`, `args` and so on. */
  launch?: ContextOptions;
}

/** One person, with a browser and a profile of their own. */
export abstract class Player implements Seat {
  context!: BrowserContext;
  /** The side panel or the game's tab. It is a new page after each reopening. */
  page!: Page;
  /** Uncaught exceptions from any of this player's pages. */
  readonly errors: string[] = [];
  readonly profile = mkdtempSync(join(tmpdir(), 'tacit-profile-'));

  constructor(readonly name: string) {}

  protected async launch(options: ContextOptions): Promise<void> {
    this.context = await launchChromium(this.profile, options);
    this.context.on('weberror', (event) =>
      this.errors.push(event.error().stack || String(event.error())),
    );
  }

  /** Any page that shares the game's localStorage. */
  protected abstract storagePage(): Promise<Page>;

  /** Starts the browser on the same profile, after `kill` or `quit`, and opens the game. */
  abstract relaunch(): Promise<void>;

  async setSettings(patch: Partial<Settings>): Promise<void> {
    await (await this.storagePage()).evaluate(storeSettings, patch);
  }

  kill(): Promise<void> {
    return killChromium(this.context);
  }

  async quit(): Promise<void> {
    await this.context?.close();
  }

  async dispose(): Promise<void> {
    await this.quit();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs in the page. Other documents hear of the change from the browser, and this one from us. */
export function storeSettings(patch: Partial<Settings>): void {
  const key = 'settings';
  const newValue = JSON.stringify({ ...JSON.parse(localStorage.getItem(key) ?? '{}'), ...patch });
  localStorage.setItem(key, newValue);
  dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }));
}
