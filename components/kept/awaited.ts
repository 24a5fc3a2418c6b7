import { signal } from '@preact/signals';

/**
 * The name of the table that this screen last asked to join and would wait for. It is empty where
 * the link has none, as one that was sent before the table was kept. Null for no such wait.
 */
export const awaitedTable = signal<string | null>(null);

export function stopAwaiting(): void {
  awaitedTable.value = null;
}
