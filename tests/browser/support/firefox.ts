import { expect } from '@playwright/test';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { needProgram } from '../../../scripts/programs';
import { built } from './build';

/** Playwright can't drive a stock Firefox, so this reads and presses by the same names. */
export class FirefoxScreen {
  /** `root` is an expression, evaluated in `page`, for the document or shadow root. */
  constructor(
    readonly page: Page,
    private readonly root: string,
  ) {}

  private query<Result>(selector: string, read: string): Promise<Result> {
    const all = `[...(${this.root}?.querySelectorAll(${JSON.stringify(selector)}) ?? [])]`;
    return this.page.evaluate(`(${read})(${all})`) as Promise<Result>;
  }

  values(testId: string): Promise<string[]> {
    return this.query(`[data-testid="${testId}"]`, 'all => all.map((one) => one.dataset.value)');
  }

  async expectValue(testId: string, value: number | string): Promise<void> {
    await expect.poll(() => this.values(testId)).toEqual([String(value)]);
  }

  async expectPhase(phase: string): Promise<void> {
    const read = () => this.query('[data-phase]', 'all => all[0]?.dataset.phase');
    await expect.poll(read).toBe(phase);
  }

  /** Waits for an enabled control of this name, and gives what `action` makes of it. */
  private async withControl<Result>(name: string, action: string): Promise<Result> {
    const attempt = `all => {
      const spoken = (node) =>
        node.ariaHidden ? '' : (node.data ?? [...node.childNodes].map(spoken).join(''));
      const control = all.find((one) =>
        (one.ariaLabel ?? spoken(one.labels?.[0] ?? one)).trim() === ${JSON.stringify(name)}
        && !one.disabled && one.ariaDisabled !== 'true');
      return control ? [(${action})(control)] : [];
    }`;
    let results: Result[] = [];
    await expect(async () => {
      results = await this.query('button, input', attempt);
      expect(results, `a control named "${name}"`).toHaveLength(1);
    }).toPass({ timeout: 20_000, intervals: [100] });
    return results[0] as Result;
  }

  /** As a screen reader does: the mouse can't be driven into the sidebar. */
  async press(name: string): Promise<void> {
    await this.withControl(name, '(control) => control.click()');
  }

  /** With the real mouse, where the screen is in the page itself. */
  async click(name: string): Promise<void> {
    const box = await this.withControl<DOMRect>(
      name,
      '(one) => one.getBoundingClientRect().toJSON()',
    );
    await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }

  async fill(name: string, text: string): Promise<void> {
    const type = `(box) => { box.value = ${JSON.stringify(text)}; box.dispatchEvent(new Event('input')); }`;
    await this.withControl(name, type);
  }
}

export interface Firefox {
  browser: Browser;
  sidebar: FirefoxScreen;
}

/** Installs the test build, and opens the sidebar from the welcome page, as a new player does. */
export async function launchFirefox(): Promise<Firefox> {
  const extension = built('firefox');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: needProgram('firefox'),
    headless: !process.env.HEADED,
    defaultViewport: null,
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'media.peerconnection.ice.loopback': true,
      'media.peerconnection.ice.obfuscate_host_addresses': false,
    },
  });
  try {
    await browser.installExtension(extension);
    let welcome: Page | undefined;
    await expect(async () => {
      for (const page of await browser.pages()) {
        if ((await page.evaluate('location.pathname')) === '/welcome.html') welcome = page;
      }
      expect(welcome).toBeDefined();
    }).toPass({ timeout: 30_000 });
    const page = welcome as Page;
    await new FirefoxScreen(page, 'document').click('Open the panel');
    const sidebar = new FirefoxScreen(
      page,
      `browser.extension.getViews({ type: 'sidebar' })[0]?.document`,
    );
    await sidebar.expectPhase('home');
    return { browser, sidebar };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

/** A stand-in for Meet at its real address, with a strict policy. Gives the overlay there. */
export async function openMeet({ browser }: Firefox): Promise<FirefoxScreen> {
  const tab = await browser.newPage();
  await tab.setRequestInterception(true);
  tab.on('request', (request) =>
    request.respond({
      contentType: 'text/html',
      headers: {
        'Content-Security-Policy': "default-src 'none'; require-trusted-types-for 'script'",
      },
      body: '<!doctype html><title>Call</title><p>A call</p>',
    }),
  );
  await tab.goto('https://meet.google.com/abc-defg-hij');
  return new FirefoxScreen(tab, `document.querySelector('tacit-overlay')?.shadowRoot`);
}
