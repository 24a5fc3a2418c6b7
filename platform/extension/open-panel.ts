import browser from 'webextension-polyfill';
import { browser as chrome } from 'wxt/browser';
import { openFloat } from './float';

/** Arc and Opera have had none. There the floating window does the panel's job. */
export const hasSidePanel = (): boolean => import.meta.env.FIREFOX || 'sidePanel' in chrome;

/** For a click on the toolbar or one of our pages. Both browsers refuse after an `await`. */
export function openPanel(windowId: number = chrome.windows.WINDOW_ID_CURRENT): Promise<void> {
  if (import.meta.env.FIREFOX) return browser.sidebarAction.open();
  return hasSidePanel() ? chrome.sidePanel.open({ windowId }) : openFloat();
}
