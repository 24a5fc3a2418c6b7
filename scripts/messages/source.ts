import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MESSAGES_FOLDER = fileURLToPath(new URL('../../messages', import.meta.url));
/** The language in which messages are first written, and against which the others are checked. */
export const SOURCE_LANGUAGE = 'en';

export interface Source {
  /** By `FILE.NAME`, in the order of the files. */
  texts: Map<string, string>;
  problems: string[];
}

export const languagesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'generated')
    .map(({ name }) => name)
    .sort();

/** These two can't be seen in an editor, so they are written as in HTML. */
const withInvisibles = (text: string): string =>
  text.replaceAll('&nbsp;', '\u00a0').replaceAll('&shy;', '\u00ad');

/** Each line of a file is `name = text`, a `#` comment, or empty. */
export function readSource(folder: string, language: string): Source {
  const source: Source = { texts: new Map(), problems: [] };
  const files = readdirSync(join(folder, language)).filter((name) => name.endsWith('.txt'));
  for (const file of files.sort()) {
    const area = file.replace('.txt', '').replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const lines = readFileSync(join(folder, language, file), 'utf8').split('\n');
    for (const [index, line] of lines.map((untrimmed) => untrimmed.trim()).entries()) {
      if (line === '' || line.startsWith('#')) continue;
      const [, name, text] = line.match(/^([a-z]\w*) *= *(.+)$/) ?? [];
      const [key, place] = [`${area}.${name}`, `${file}:${index + 1}`];
      if (!text) source.problems.push(`malformed ${place}: expected "name = text"`);
      else if (source.texts.has(key)) source.problems.push(`extra ${place}: ${key} is there twice`);
      else source.texts.set(key, withInvisibles(text));
    }
  }
  return source;
}
