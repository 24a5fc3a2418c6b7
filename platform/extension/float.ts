import browser from 'webextension-polyfill';

const FLOAT_SIZE = { width: 300, height: 640 };

/** A small window, from which the player can go on top: Chromium's side panel can't do that. */
export async function openFloat(): Promise<void> {
  const open = browser.extension
    .getViews()
    .find(({ location }) => location.pathname === '/float.html');
  if (open) open.dispatchEvent(new Event('bringToFront'));
  else await browser.windows.create({ url: '/float.html', type: 'popup', ...FLOAT_SIZE });
}
