import { type Browser, browser } from 'wxt/browser';
import type { Channel } from './channel';

export const PORT_NAME = 'screen';

export function portChannel<Out, In>(port: Browser.runtime.Port): Channel<Out, In> {
  return {
    send(message) {
      try {
        port.postMessage(message);
      } catch {
        // The other end has gone, and its disconnect event is on the way.
      }
    },
    onMessage: (listener) => port.onMessage.addListener((message) => listener(message as In)),
    onClose: (listener) =>
      port.onDisconnect.addListener(() => {
        // Finding no runtime is usual. Reading the error keeps it out of the console.
        void browser.runtime.lastError;
        listener();
      }),
  };
}
