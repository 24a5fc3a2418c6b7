import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Texts } from './generate';

const areaOf = (texts: Map<string, string>, area: string): [name: string, text: string][] =>
  [...texts].flatMap(([key, text]) =>
    key.startsWith(`${area}.`) ? [[key.slice(area.length + 1), text]] : [],
  );

/** The files in which a browser looks up the manifest's `__MSG_name__`. */
export const manifestLocales = (languages: Texts): { relativeDest: string; contents: string }[] =>
  [...languages].map(([language, texts]) => {
    const entries = areaOf(texts, 'manifest').map(([name, message]) => [name, { message }]);
    return {
      relativeDest: `_locales/${language.replace('-', '_')}/messages.json`,
      contents: JSON.stringify(Object.fromEntries(entries)),
    };
  });

/** One file a language, to paste into a store: its summary, and then its description. */
export function writeListings(languages: Texts, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [language, texts] of languages) {
    const paragraphs = areaOf(texts, 'store').map(([name, text]) =>
      name.startsWith('point') ? `• ${text}` : text,
    );
    const listing = [texts.get('manifest.description'), ...paragraphs].join('\n\n');
    writeFileSync(join(folder, `${language}.txt`), `${listing}\n`);
  }
}
