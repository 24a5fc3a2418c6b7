import { type BrowserContext, expect, type Page } from '@playwright/test';
import type { ExtensionPlayer } from '../support/extension-player';
import { expectPhase, press } from '../support/table';

export const MEET = 'https://meet.google.com/abc-defg-hij';
/** Its call is in a same-origin iframe. */
export const ZOOM = 'https://app.zoom.us/wc/123456789/join';
export const JITSI = 'https://meet.jit.si/game-night';

const POLICY = [
  "default-src 'none'",
  "style-src 'nonce-call'",
  "script-src 'nonce-call'",
  "frame-src 'self'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

const TILES = [
  'repeating-linear-gradient(90deg, #fff 0 26px, #e8d9b8 26px 34px, #b33 34px 52px, #246 52px 60px)',
  'linear-gradient(#fefefe, #dfe6ee)',
  'repeating-linear-gradient(35deg, #0c0c14 0 30px, #1b2140 30px 44px)',
  'repeating-conic-gradient(#2f7d46 0 9deg, #c9e59a 9deg 18deg)',
];

/** Its rules reach for every element, as a real page's resets do. */
const STYLE = `
  html { font-size: 10px; letter-spacing: 2px; }
  * { box-sizing: content-box; font-family: serif; }
  :not(:defined) { visibility: hidden; }
  [popover] { padding: 40px; background: red; }
  body { margin: 0; background: #202124; color: #fff; }
  iframe { display: block; width: 100%; height: 100vh; border: 0; }
  #stage { display: grid; grid: 1fr 1fr / 1fr 1fr; gap: 8px; height: calc(100vh - 80px); padding: 8px; }
  #stage div { border-radius: 10px; }
  footer { display: flex; justify-content: center; gap: 12px; height: 44px; }
  ${TILES.map(
    (room, index) => `#stage div:nth-child(${index + 1}) { background:
      radial-gradient(circle at 50% 42%, #d9a07c 64px, transparent 65px),
      radial-gradient(130px 120px at 50% 100%, #a24 99%, transparent), ${room}; }`,
  ).join('')}`;

const SCRIPT = `
  window.heard = [];
  for (const type of ['keydown', 'click']) {
    document.addEventListener(type, (event) => heard.push(event.defaultPrevented ? 'prevented' : event.code ?? type));
  }
  document.querySelector('#full').onclick = () => document.querySelector('#stage').requestFullscreen();`;

const CALL = `<main id="stage">${'<div></div>'.repeat(TILES.length)}</main>
  <footer><button id="mute">Mute</button><button id="full">Full screen</button><input aria-label="Chat"></footer>
  <script nonce="call">${SCRIPT}</script>`;
/** The frame comes late, so that its time origin is well after the page's. */
const FRAMED = `<script nonce="call">setTimeout(() => document.body.append(
  Object.assign(document.createElement('iframe'), { id: 'webclient', title: 'Call', src: '/wc/123456789/client' })), 1000)</script>`;

async function serveCalls(context: BrowserContext): Promise<void> {
  await context.route(
    /^https:\/\/(meet\.google\.com|(\w+\.)?zoom(\.us|gov\.com)|meet\.jit\.si|whereby\.com)\//,
    (route) =>
      route.fulfill({
        contentType: 'text/html',
        headers: { 'Content-Security-Policy': POLICY },
        body: `<!doctype html><html lang="en"><title>Call</title><style nonce="call">${STYLE}</style>
        <body>${route.request().url().endsWith('/join') ? FRAMED : CALL}`,
      }),
  );
}

export async function openCall({ context }: Pick<ExtensionPlayer, 'context'>, url = MEET) {
  await serveCalls(context);
  const tab = await context.newPage();
  await tab.goto(url);
  if (url === ZOOM) await tab.frameLocator('#webclient').locator('#stage').waitFor();
  return { tab, page: tab.locator('tacit-overlay') };
}

/** Clicks Tacit's toolbar button, with all that a real click grants. */
export async function clickToolbar({ context, origin }: ExtensionPlayer, tab: Page): Promise<void> {
  await tab.bringToFront();
  const session = await context.browser().newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find(({ url }) => url === tab.url());
  await session.send('Extensions.triggerAction', { id: new URL(origin).host, targetId });
}

/** Gives a function that evaluates code where the content script runs. */
export async function contentWorld(tab: Page) {
  const session = await tab.context().newCDPSession(tab);
  const id = new Promise<number>((resolve) =>
    session.on('Runtime.executionContextCreated', ({ context }) => {
      if (context.origin.startsWith('chrome-extension:')) resolve(context.id);
    }),
  );
  await session.send('Runtime.enable');
  const contextId = await id;
  return async (expression: string) => {
    const options = { expression, contextId, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  };
}

export async function openTracker(player: ExtensionPlayer): Promise<void> {
  await press(player, 'Track a physical game');
  await expectPhase(player, 'lobby');
}

export async function openFloat(player: ExtensionPlayer) {
  await press(player, 'Floating window');
  await expect.poll(() => player.documents('float.html').length).toBe(1);
  return { page: player.documents('float.html')[0] };
}
