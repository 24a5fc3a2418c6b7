import browser from 'webextension-polyfill';
import type { ExtensionMessage } from './messages';

const FLOAT_SIZE = { width: 300, height: 640 };

/** A small window, from which the player can go on top: Chromium's side panel can't do that. */
export async function openFloat(): Promise<void> {
  const type: ExtensionMessage = 'showFloat';
  const isOpen = await browser.runtime.sendMessage({ type }).catch(() => false);
  if (!isOpen) await browser.windows.create({ url: '/float.html', type: 'popup', ...FLOAT_SIZE });
}
