import browser from 'webextension-polyfill';
import { browser as chrome } from 'wxt/browser';

/** For a click on one of the extension's own pages. Both browsers refuse after an `await`. */
export const openPanel = (): Promise<void> =>
  import.meta.env.FIREFOX
    ? browser.sidebarAction.open()
    : chrome.sidePanel.open({ windowId: chrome.windows.WINDOW_ID_CURRENT });
