import typefaceUrl from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?no-inline';

/** In base64, since a message carries only JSON. */
export async function readTypeface(): Promise<string> {
  const response = await fetch(typefaceUrl);
  return btoa(String.fromCharCode(...new Uint8Array(await response.arrayBuffer())));
}
