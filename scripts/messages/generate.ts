import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import compile from 'icu-minify/compile';
import { checkLanguage } from './check';
import { type Parameter, parametersOf } from './parameters';
import { languagesIn, MESSAGES_FOLDER, SOURCE_LANGUAGE } from './source';

/** By language, and then by `FILE.NAME`. */
export type Texts = Map<string, Map<string, string>>;

const TYPES: Record<Parameter['kind'], string> = {
  text: 'string | number',
  number: 'number',
  select: 'string | boolean | null',
  tag: 'Tag',
};
const STANDARD_TAGS = ['b', 'kbd'];
/** These are for the manifest, the stores, the page's HTML and the list of languages. */
export const BUILD_ONLY = /^(manifest\.|store\.|startNotice\.|language\.name$)/;

function typeOf(text: string): string {
  const parameters = [...parametersOf(text, SOURCE_LANGUAGE)];
  const fields = parameters
    .filter(([name, { kind }]) => kind !== 'tag' || !STANDARD_TAGS.includes(name))
    .map(([name, { kind }]) => `${name}: ${TYPES[kind]}`);
  const result = parameters.some(([, { kind }]) => kind === 'tag') ? 'ComponentChildren' : 'string';
  return `(${fields.length > 0 ? `values: { ${fields.join('; ')} }` : ''}) => ${result}`;
}

/** A function for each message, so that a script carries only those that it calls. */
function areaFiles(shown: [string, string][]): Record<string, string> {
  const files: Record<string, string> = { 'areas.ts': '' };
  for (const [position, [key, text]] of shown.entries()) {
    const [area, name] = key.split('.');
    const file = `area-${area}.ts`;
    if (!files[file]) {
      files['areas.ts'] += `export * as ${area} from './area-${area}';\n`;
      files[file] =
        "import type { ComponentChildren } from 'preact';\n" +
        "import { message, type Tag } from '../message';\n";
    }
    files[file] +=
      `/** ${text.replaceAll('*/', '* /')} */\n` +
      `const m${position}: ${typeOf(text)} = /* @__PURE__ */ message(${position});\n` +
      `export { m${position} as ${name} };\n`;
  }
  return files;
}

function languagesFile(languages: Texts): string {
  const rows = [...languages].map(([language, texts]) => {
    const name = JSON.stringify(texts.get('language.name'));
    return `  '${language}': { name: ${name}, load: () => import('./language-${language}') },\n`;
  });
  const type = 'Record<string, { name: string; load(): Promise<{ default: any }> }>';
  return `export const LANGUAGES: ${type} = {\n${rows.join('')}};\n`;
}

/** Two builds may run at once, so a file is replaced whole, and only if it differs. */
function update(path: string, content: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === content) return;
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

export interface GenerateOptions {
  /** English stands in for what a translation lacks. No release is built this way. */
  isDraft?: boolean;
  folder?: string;
}

/** Writes `messages/generated/`, and gives each language's texts. Throws if any is at fault. */
export function generateMessages({
  isDraft = process.env.TACIT_DRAFT_MESSAGES === '1',
  folder = MESSAGES_FOLDER,
}: GenerateOptions = {}): Texts {
  const checked = new Map(languagesIn(folder).map((name) => [name, checkLanguage(folder, name)]));
  const problems = [...checked].flatMap(([language, source]) =>
    isDraft && language !== SOURCE_LANGUAGE ? [] : source.problems,
  );
  if (problems.length > 0) throw new Error(`The messages are at fault:\n${problems.join('\n')}`);

  const english = [...(checked.get(SOURCE_LANGUAGE)?.texts ?? [])];
  const languages = new Map(
    [...checked].map(([language, { texts }]) => [language, new Map([...english, ...texts])]),
  );
  const shown = english.filter(([key]) => !BUILD_ONLY.test(key));
  const files: Record<string, string> = {
    ...areaFiles(shown),
    'languages.ts': languagesFile(languages),
  };
  for (const [language, texts] of languages) {
    const messages = shown.map(([key]) => compile(texts.get(key) ?? ''));
    files[`language-${language}.ts`] = `export default ${JSON.stringify(messages)} as unknown;\n`;
  }
  mkdirSync(join(folder, 'generated'), { recursive: true });
  for (const [file, content] of Object.entries(files)) {
    update(join(folder, 'generated', file), content);
  }
  return languages;
}
