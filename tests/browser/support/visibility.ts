import type { Page } from '@playwright/test';

/** Playwright keeps every tab visible. The Firefox spec hides one for real. */
export const setVisibility = (page: Page, value: DocumentVisibilityState) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
