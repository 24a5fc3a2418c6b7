import { expect } from '@playwright/test';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { needProgram } from '../../../scripts/programs';
import { built } from './build';
import { ScriptedScreen } from './scripted-screen';

export class FirefoxScreen extends ScriptedScreen<Page> {
  /** With the real mouse, where the screen is in the page itself. */
  async click(name: string): Promise<void> {
    const box = await this.withControl<DOMRect>(
      name,
      '(one) => one.getBoundingClientRect().toJSON()',
    );
    await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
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
