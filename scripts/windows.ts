import puppeteer, { type Browser } from 'puppeteer-core';
import { findProgram, settingFor } from './programs';

const WINDOW = { width: 760, height: 820 };

export interface ChosenBrowser {
  kind: 'chromium' | 'firefox';
  executablePath: string;
}

/** Throws a sentence that says what is lacking, and what to do about it. */
export function chooseBrowser(): ChosenBrowser {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error(
      'There is no display: open the page in a browser, through `ssh -L` if need be.',
    );
  }
  const chromium = findProgram('chromium') ?? findProgram('chrome') ?? findProgram('edge');
  if (chromium) return { kind: 'chromium', executablePath: chromium };
  const firefox = findProgram('firefox');
  if (firefox) return { kind: 'firefox', executablePath: firefox };
  throw new Error(
    `There is no Chromium, Chrome, Edge or Firefox: install one, or set ${settingFor('chromium')} to its path.`,
  );
}

/** A throwaway profile with the extension in it, the `position`th window from the left. */
export async function openPlayer(
  { kind, executablePath }: ChosenBrowser,
  extension: string,
  position: number,
): Promise<Browser> {
  const common = {
    executablePath,
    headless: false,
    defaultViewport: null,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
  if (kind === 'firefox') {
    const firefox = await puppeteer.launch({
      ...common,
      browser: 'firefox',
      extraPrefsFirefox: { 'media.peerconnection.ice.loopback': true },
    });
    await firefox.installExtension(extension);
    return firefox; // on the welcome page: only a real click opens the sidebar
  }
  const browser = await puppeteer.launch({
    ...common,
    // Branded Chrome ignores --load-extension, but takes an extension over the debugging pipe.
    pipe: true,
    enableExtensions: true,
    ignoreDefaultArgs: ['--enable-automation'], // and its banner
    args: [
      `--window-size=${WINDOW.width},${WINDOW.height}`,
      `--window-position=${position * WINDOW.width},0`,
      '--allow-loopback-in-peer-connection', // for a computer that is on no network
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  await browser.installExtension(extension);
  const welcome = await browser.waitForTarget((target) => target.url().endsWith('/welcome.html'));
  await (await welcome.asPage()).locator('::-p-aria(Open the panel)').click();
  return browser;
}
