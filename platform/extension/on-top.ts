import { type ReadonlySignal, signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { canOpenOnTop, openOnTop } from '../on-top';
import { onExtensionMessage } from './messages';

export interface OnTop {
  /** Whether the table has moved to a window that stays on top. */
  pinned: ReadonlySignal<boolean>;
  /** Null where the browser has no such window, or this is it. It needs a click's gesture. */
  pin: (() => Promise<void>) | null;
}

const setOwnWindow = (change: browser.Windows.UpdateUpdateInfoType): Promise<unknown> =>
  browser.windows.update(browser.windows.WINDOW_ID_CURRENT, change);

export function onTop(): OnTop {
  const pinned = signal(false);
  const bringToFront = (): Promise<unknown> => setOwnWindow({ state: 'normal', focused: true });
  if (window === top) onExtensionMessage('showFloat', () => bringToFront().then(() => true));

  async function pin(): Promise<void> {
    const view = await openOnTop({ width: innerWidth, height: innerHeight });
    pinned.value = true;
    view.addEventListener('pagehide', () => {
      pinned.value = false;
      void bringToFront();
    });
    // It can't close: the window on top would go with it.
    await setOwnWindow({ state: 'minimized' });
  }

  return { pinned, pin: canOpenOnTop() ? pin : null };
}
