import type { RuntimeWindow } from '../bridge/direct';
import { canOpenOnTop, openOnTop } from '../on-top';
import type { Runtime } from '../runtime/runtime';

const FLOAT_SIZE = { width: 320, height: 600 };

/** The runtime of the tab that opened this page in its floating window, if one did. */
export const lentRuntime = (): Runtime | undefined =>
  (frameElement as RuntimeWindow | null)?.tacitRuntime;

/** Null where the browser has no window that stays on top. */
export function floatOpener(runtime: Runtime): (() => Promise<void>) | null {
  if (!canOpenOnTop()) return null;
  let open: Window | null = null;
  return async () => {
    if (open) return open.focus();
    open = await openOnTop(FLOAT_SIZE, { tacitRuntime: runtime } satisfies RuntimeWindow);
    runtime.takeTimersFrom(open);
    open.addEventListener('pagehide', () => {
      open = null;
      runtime.takeTimersFrom(window);
    });
  };
}
