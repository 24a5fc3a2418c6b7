import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { built } from './build';
import { Player, type PlayerOptions } from './player';

export interface ExtensionOptions extends PlayerOptions {
  /** False starts the browser with the panel closed. */
  panel?: boolean;
  /** An unpacked extension to load in place of the test build. */
  extensionDir?: string;
}

/** Chromium names an unpacked extension by its path's hash, in the letters a to p. */
function extensionId(folder: string): string {
  const path = Buffer.from(realpathSync(folder), process.platform === 'win32' ? 'utf16le' : 'utf8');
  const digits = [...createHash('sha256').update(path).digest('hex').slice(0, 32)];
  return digits.map((digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]).join('');
}

/** Plays in Chromium's real side panel. */
export class ExtensionPlayer extends Player {
  readonly extensionDir: string;
  /** Such as `chrome-extension://…`, with no slash. */
  readonly origin: string;
  private apiTab?: Page;

  constructor(
    name: string,
    private readonly options: ExtensionOptions = {},
  ) {
    super(name);
    this.extensionDir = options.extensionDir ?? built('chromium');
    this.origin = `chrome-extension://${extensionId(this.extensionDir)}`;
  }

  async start(): Promise<this> {
    await this.relaunch({ panel: false });
    if (this.options.settings) await this.setSettings(this.options.settings);
    if (this.options.panel !== false) await this.openPanel();
    return this;
  }

  async relaunch({ panel = true } = {}): Promise<void> {
    const { args = [], ...launch } = this.options.launch ?? {};
    await this.launch({
      viewport: null,
      ignoreDefaultArgs: ['--disable-extensions'],
      ...launch,
      args: [`--load-extension=${this.extensionDir}`, '--window-size=1280,800', ...args],
    });
    if (panel) await this.openPanel();
  }

  /** A tab that has the `chrome.*` APIs and runs none of Tacit's code. */
  async extensionTab(): Promise<Page> {
    if (this.apiTab && !this.apiTab.isClosed()) return this.apiTab;
    const tab = await this.context.newPage();
    // The extension may still be loading.
    await expect(() => tab.goto(`${this.origin}/manifest.json`)).toPass({ timeout: 20_000 });
    this.apiTab = tab;
    return tab;
  }

  protected storagePage(): Promise<Page> {
    return this.extensionTab();
  }

  /** The open documents with this path, such as `offscreen.html`. */
  documents(path: string): Page[] {
    return this.context.pages().filter((page) => page.url().startsWith(`${this.origin}/${path}`));
  }

  /** Opens the panel of the given window, or else of the first, and makes it `page`. */
  async openPanel(windowId?: number): Promise<Page> {
    const before = this.documents('sidepanel.html');
    const tab = await this.extensionTab();
    const id = windowId ?? (await tab.evaluate('chrome.windows.getCurrent().then((w) => w.id)'));
    await tab.evaluate(`chrome.sidePanel.open({ windowId: ${id} })`);
    const opened = () => this.documents('sidepanel.html').find((page) => !before.includes(page));
    await expect.poll(opened, { intervals: [50], timeout: 20_000 }).toBeTruthy();
    this.page = opened() as Page;
    await this.page.locator('[data-phase]').waitFor({ state: 'attached' });
    return this.page;
  }

  async closePanel(): Promise<void> {
    const closed = this.page.waitForEvent('close');
    await this.page.evaluate('setTimeout(() => window.close())');
    await closed;
  }
}
