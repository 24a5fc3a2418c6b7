import type { Page } from '@playwright/test';

/**
 * Playwright keeps every tab visible. The Firefox spec hides one for real. With `forMs`, the page
 * itself ends it, so that a slow machine can't draw it out.
 */
export const setVisibility = (page: Page, value: DocumentVisibilityState, forMs?: number) =>
  page.evaluate(`{
    const set = (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    set('${value}');
    ${forMs ? `setTimeout(set, ${forMs}, 'visible');` : ''}
  }`);
