import browser from 'webextension-polyfill';
import { CALL_PAGES, OVERLAY_SCRIPT } from '../call/sites';
import type { ExtensionMessage } from './messages';

/** Whether an overlay received it. One left over from before an update hears nothing. */
const sendToTab = (tabId: number, type: ExtensionMessage): Promise<boolean> =>
  browser.tabs.sendMessage(tabId, { type }).then(
    () => true,
    () => false,
  );

/** The browser refuses on its own pages and in a discarded tab, where there is no call. */
const inject = (tabId: number): Promise<unknown> =>
  browser.scripting
    .executeScript({ target: { tabId }, files: [`/${OVERLAY_SCRIPT}`] })
    .catch(() => null);

const tabIds = async (query: browser.Tabs.QueryQueryInfoType): Promise<number[]> =>
  (await browser.tabs.query(query)).flatMap(({ id }) => id ?? []);

/** Has every overlay look for the runtime, and gives one to each call tab that has none. */
export async function connectOverlays(): Promise<void> {
  const [all, calls] = await Promise.all([tabIds({}), tabIds({ url: CALL_PAGES })]);
  await Promise.all(
    all.map(async (id) => {
      if (!(await sendToTab(id, 'runtimeUp')) && calls.includes(id)) await inject(id);
    }),
  );
}

/** Needs the `activeTab` grant of a toolbar click, except on Meet and Zoom. */
export async function showOverlay(tabId: number): Promise<void> {
  if (!(await sendToTab(tabId, 'showOverlay'))) await inject(tabId);
}
