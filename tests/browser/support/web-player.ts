import type { Page } from '@playwright/test';
import { BROKER_URL, built } from './build';
import { Player, type PlayerOptions } from './player';

export interface WebOptions extends PlayerOptions {
  /** A small touch screen. */
  phone?: boolean;
  /** In place of the test broker's page: an invite link, say. */
  url?: string;
}

const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Plays on the web page, with nothing installed. */
export class WebPlayer extends Player {
  constructor(
    name: string,
    private readonly options: WebOptions = {},
  ) {
    super(name);
  }

  get touch(): boolean {
    return Boolean(this.options.phone);
  }

  async start(): Promise<this> {
    built('web');
    await this.relaunch();
    if (this.options.settings) await this.setSettings(this.options.settings);
    return this;
  }

  async relaunch(): Promise<void> {
    await this.launch({
      ...(this.options.phone ? PHONE : { viewport: { width: 900, height: 760 } }),
      ...this.options.launch,
    });
    this.page = await this.openTab();
  }

  async openTab(url = this.options.url ?? BROKER_URL): Promise<Page> {
    const tab = await this.context.newPage();
    await tab.goto(url);
    await tab.locator('[data-phase]').waitFor({ state: 'attached' });
    return tab;
  }

  protected async storagePage(): Promise<Page> {
    return this.page;
  }
}
