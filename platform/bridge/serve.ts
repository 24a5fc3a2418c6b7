import { browser } from 'wxt/browser';
import { loadCatalog } from '../../messages/languages';
import { onExtensionMessage } from '../extension/messages';
import { serveTypeface } from '../extension/typeface';
import { wantedLanguage } from '../language';
import type { Runtime } from '../runtime/runtime';
import type { RuntimeWindow } from './direct';
import { PORT_NAME, portChannel } from './port';

/** Ports come here directly, so they outlast the service worker. */
export function serveScreens(runtime: Runtime): void {
  (window as RuntimeWindow).tacitRuntime = runtime;
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== PORT_NAME) return;
    const isOwnPage = port.sender?.url?.startsWith(browser.runtime.getURL(''));
    runtime.attach(portChannel(port), isOwnPage ? 'own' : 'call');
  });
  serveTypeface();
  onExtensionMessage('catalog', () => loadCatalog(wantedLanguage.value));
  // It is refused when no page is open to hear it.
  browser.runtime.sendMessage({ type: 'runtimeUp' }).catch(() => {});
}
