import { checkAgainst, parametersOf } from './parameters';
import { readSource, SOURCE_LANGUAGE, type Source } from './source';

const MAX_DESCRIPTION = 132;

/** A language's sound messages, and a line for each that is missing, extra or malformed. */
export function checkLanguage(folder: string, language: string): Source {
  const english = readSource(folder, SOURCE_LANGUAGE).texts;
  const { texts, problems } = readSource(folder, language);
  for (const [key, text] of english) {
    if (!texts.has(key)) problems.push(`missing ${key} = ${text}`);
  }
  for (const [key, text] of texts) {
    const original = english.get(key);
    try {
      if (key === 'manifest.description' && text.length > MAX_DESCRIPTION)
        throw new Error(`Chrome takes ${MAX_DESCRIPTION} characters at most`);
      if (!original) problems.push(`extra ${key}`);
      else checkAgainst(parametersOf(original, SOURCE_LANGUAGE), parametersOf(text, language));
    } catch (error) {
      problems.push(`malformed ${key}: ${(error as Error).message}`);
      texts.delete(key);
    }
  }
  return { texts, problems: problems.map((problem) => `${language}: ${problem}`) };
}
