import { signal } from '@preact/signals-core';
import type { CompiledMessage } from 'icu-minify/format';

/** One language's messages. They are found by position, since names would outweigh the text. */
export interface Catalog {
  language: string;
  messages: CompiledMessage[];
}

/** Null until the first has loaded. Whatever showed a message is drawn again when it changes. */
export const catalog = signal<Catalog | null>(null);

export function currentCatalog(): Catalog {
  if (!catalog.value) throw new Error('A message was used before its language had loaded');
  return catalog.value;
}

export const currentLanguage = (): string => currentCatalog().language;

/** The language that was last asked for couldn't be fetched, so the one before still shows. */
export const didLoadFail = signal(false);
