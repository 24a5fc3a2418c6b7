import { type BrowserContext, chromium } from '@playwright/test';
import { needProgram } from '../../../scripts/programs';
import { BROKER_URL } from './build';

// Makes side panels and offscreen documents show up as pages. It is internal, so Playwright is pinned.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

export type ContextOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

/** As a managed browser is set up: WebRTC may use no UDP, and so has no path of its own. */
export const NO_UDP = ['--webrtc-ip-handling-policy=disable_non_proxied_udp'];

/** Chromium reads only the last such list, so this one replaces Playwright's. */
const DISABLED_FEATURES = [
  // A page's addresses are otherwise mDNS names, which a sealed browser can't resolve.
  'WebRtcHideLocalIpsWithMdns',
  // The browser's own preloaded pages take a third of the CPU of a launch.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  // What these tests need of Playwright's list.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

/** No outside name resolves. Names under `.test` lead to the broker's host, as on a home network. */
function offlineArgs(): string[] {
  const { hostname } = new URL(BROKER_URL);
  const known = [...new Set(['localhost', '127.0.0.1', hostname])].map((host) => `EXCLUDE ${host}`);
  const rules = [`MAP *.test ${hostname}`, 'MAP * ~NOTFOUND', ...known];
  return [`--host-resolver-rules=${rules.join(', ')}`];
}

/** For any Chromium that a test starts: it plays on loopback, and reaches nothing else. */
export const SEALED_ARGS = [
  ...offlineArgs(),
  '--allow-loopback-in-peer-connection',
  '--disable-gpu',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
];

export async function launchChromium(
  profile: string,
  { args = [], ...options }: ContextOptions,
): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: needProgram('chromium'),
    headless: !process.env.HEADED,
    ...options,
    args: [...SEALED_ARGS, ...(options.proxy ? [] : ['--no-proxy-server']), ...args],
  });
  context.setDefaultTimeout(20_000);
  return context;
}

/** Ends every process of the browser with no chance to save or say goodbye. */
export async function killChromium(context: BrowserContext): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser is already gone');
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It went down with its parent.
    }
  }
  await closed;
}
