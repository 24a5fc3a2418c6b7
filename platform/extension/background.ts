import browser from 'webextension-polyfill';
import { chromium } from './chromium';
import { firefox } from './firefox';
import { onExtensionMessage } from './messages';
import { connectOverlays, showOverlay } from './tabs';

/** What differs between the browsers. */
export interface Background {
  /** Brings back a game that was on. */
  start(): Promise<void>;
  /** Resolves once the runtime takes Ports. */
  ensureRuntime(): Promise<void>;
  /** Opens the panel, then calls the listener. */
  onToolbarClick(listener: (tabId: number | undefined) => void): void;
}

/** Never listens to `onConnect`: Ports go straight to the runtime, and so outlive the worker. */
export function runBackground(): void {
  const background = import.meta.env.FIREFOX ? firefox : chromium;

  onExtensionMessage('ensureRuntime', () => background.ensureRuntime().then(() => true));
  onExtensionMessage('runtimeUp', () => void connectOverlays());
  background.onToolbarClick((tabId) => tabId !== undefined && void showOverlay(tabId));

  browser.runtime.onInstalled.addListener(({ reason }) => {
    void connectOverlays();
    if (reason === 'install') void browser.tabs.create({ url: '/welcome.html' });
  });
  // Without a listener, Chromium wouldn't start the worker with the browser.
  browser.runtime.onStartup.addListener(() => undefined);
  void background.start();
}
