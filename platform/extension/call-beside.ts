import { type ReadonlySignal, signal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import browser from 'webextension-polyfill';
import { type Call, callAt } from '../../engine/call/address';

/** The call in the front tab of the panel's window. A browser shows only the call sites' addresses. */
export function followCallBeside(): ReadonlySignal<Call | null> {
  const call = signal<Call | null>(null);
  async function look(): Promise<void> {
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
    const found = tab?.url ? callAt(new URL(tab.url)) : null;
    if (!dequal(found, call.peek())) call.value = found;
  }
  browser.tabs.onActivated.addListener(look);
  // Leaving a call's site brings no `url`, since the new one is hidden.
  browser.tabs.onUpdated.addListener((_, { url, status }) => void ((url || status) && look()));
  void look();
  return call;
}
