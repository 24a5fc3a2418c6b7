import browser from 'webextension-polyfill';
import type { Background } from './background';
import { rouseOverlays } from './tabs';

let hub: Promise<void> | undefined;

async function openHub(): Promise<void> {
  // Imported here, so that Chromium's worker is built without peerjs.
  const [{ serveScreens }, { startHub }] = await Promise.all([
    import('../bridge/serve'),
    import('../hub/hub'),
  ]);
  serveScreens(startHub({}));
  // A page doesn't hear its own `hubUp`.
  void rouseOverlays();
}

function wakeHub(): Promise<void> {
  hub ??= openHub();
  return hub;
}

/** The background page is persistent, and holds the hub itself. */
export const firefox: Background = {
  start: wakeHub,
  wakeHub,
  onToolbarClick(listener) {
    browser.browserAction.onClicked.addListener((tab) => {
      void browser.sidebarAction.open();
      listener(tab.id);
    });
  },
};
