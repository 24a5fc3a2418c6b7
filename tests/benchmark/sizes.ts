import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Of a file, or of each file in a folder, added up. */
export function gzippedKb(path: string): number {
  if (statSync(path).isFile()) return gzipSync(readFileSync(path)).length / 1000;
  return readdirSync(path).reduce((sum, name) => sum + gzippedKb(join(path, name)), 0);
}

/** The size of each language but English, in a built extension. */
export function translationsKb(extension: string): number[] {
  const chunks = join(extension, 'chunks');
  return readdirSync(chunks)
    .filter((name) => /^language-(?!en-)[a-z]{2}-/.test(name))
    .map((name) => gzippedKb(join(chunks, name)));
}
