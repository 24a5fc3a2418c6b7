import { computed, type ReadonlySignal } from '@preact/signals-core';
import { browser } from 'wxt/browser';
import { type Catalog, catalog } from '../../messages/catalog';

/**
 * Keeps an overlay in the player's language until the signal. The messages come from the runtime,
 * as the typeface does, so the script in every call's page carries none.
 */
export function followLanguage(
  prefs: ReadonlySignal<{ language: string }>,
  signal: AbortSignal,
): void {
  const stop = computed(() => prefs.value.language).subscribe(async () => {
    const sent: Catalog = await browser.runtime.sendMessage({ type: 'catalog' });
    if (sent.language === prefs.peek().language) catalog.value = sent;
  });
  signal.addEventListener('abort', stop);
}
