import type { Catalog } from './catalog';
import { LANGUAGES } from './generated/languages';

export { LANGUAGES };

/** `language` is one of `LANGUAGES`. */
export async function loadCatalog(language: string): Promise<Catalog> {
  const load = LANGUAGES[language]?.load;
  if (!load) throw new Error(`Tacit has no language called ${language}`);
  return { language, messages: (await load()).default };
}
