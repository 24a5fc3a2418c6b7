import { signal } from '@preact/signals-core';

/**
 * The browser has refused this document some storage, which is blocked or full. Play goes on from
 * memory, and the runtime tells the player once.
 */
export const isStorageRefused = signal(false);

export function noteRefusal(): void {
  isStorageRefused.value = true;
}
