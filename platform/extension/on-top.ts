import { type ReadonlySignal, signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { onExtensionMessage } from './messages';

declare const documentPictureInPicture: {
  requestWindow(size: { width: number; height: number }): Promise<Window>;
};

export interface OnTop {
  /** Whether the table has moved to a window that stays on top. */
  pinned: ReadonlySignal<boolean>;
  /** Null where the browser has no such window, or this is it. It needs a click's gesture. */
  pin: (() => Promise<void>) | null;
}

const setOwnWindow = (change: browser.Windows.UpdateUpdateInfoType): Promise<unknown> =>
  browser.windows.update(browser.windows.WINDOW_ID_CURRENT, change);

/**
 * The window on top frames this same page. That copy has its own clock, keys and animation frames,
 * where nodes drawn from here would have to borrow those of a minimised window.
 */
function framePage(view: Window): void {
  const frame = view.document.createElement('iframe');
  frame.src = location.href;
  frame.title = document.title;
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  view.document.body.append(frame);
  const focus = (): void => frame.contentWindow?.focus();
  frame.addEventListener('load', focus);
  view.addEventListener('focus', focus);
}

export function onTop(): OnTop {
  const pinned = signal(false);
  const bringToFront = (): Promise<unknown> => setOwnWindow({ state: 'normal', focused: true });
  if (window === top) onExtensionMessage('showFloat', () => bringToFront().then(() => true));

  async function pin(): Promise<void> {
    const size = { width: innerWidth, height: innerHeight };
    const view = await documentPictureInPicture.requestWindow(size);
    framePage(view);
    pinned.value = true;
    view.addEventListener('pagehide', () => {
      pinned.value = false;
      void bringToFront();
    });
    // It can't close: the window on top would go with it.
    await setOwnWindow({ state: 'minimized' });
  }

  return { pinned, pin: 'documentPictureInPicture' in window && window === top ? pin : null };
}
