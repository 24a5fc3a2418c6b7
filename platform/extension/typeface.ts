import typefaceUrl from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
import { onExtensionMessage } from './messages';

/** In base64, since a message carries only JSON. */
async function readTypeface(): Promise<string> {
  const response = await fetch(typefaceUrl);
  return btoa(String.fromCharCode(...new Uint8Array(await response.arrayBuffer())));
}

/** Wherever the runtime runs, since an overlay shows only while that is up. */
export function serveTypeface(): void {
  onExtensionMessage('typeface', readTypeface);
}
