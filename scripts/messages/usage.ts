import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';

/** The scripts in these folders, by path. */
export function scriptsIn(root: string, folders: string[]): Map<string, string> {
  const paths = folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) =>
        join(folder, String(file)),
      ),
    )
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('generated'));
  return new Map(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

export function unusedMessages(keys: string[], scripts: Map<string, string>): string[] {
  const calls = [...scripts.values()].flatMap((text) => [
    ...text.matchAll(/\bt\s*\.(\w+)\s*\.(\w+)/g),
  ]);
  const used = new Set(calls.map(([, area, name]) => `${area}.${name}`));
  return keys.filter((key) => !used.has(key));
}

/** Names that are the same in every language, and CSS colours. */
const NAMES = /\b(Tacit|The Mind|The Game|STUN)\b|var\(--[\w-]+\)/g;
/** Attributes and props whose value a player reads or hears. */
const SPOKEN =
  /^(aria-(label|valuetext|description)|alt|detail|face|hint|label|placeholder|text|title)$/;
/** A capitalised word and another, or a word that ends a sentence. Code's own strings have neither. */
const PROSE = /\b[A-Z][a-z’]+,? [a-z]|[a-z]{2}[.!?…]$|[a-z]’[a-z]/;

const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text.replace(NAMES, ''));

/** The text in a script that a player would meet, and that ought to be a message. */
export function literalTexts(path: string, script: string): string[] {
  const found = new Map<number, string>();
  const errors: { start: number; end: number }[] = [];
  const note = (start: number, text: string): void => {
    const isForDevelopers = errors.some((error) => error.start <= start && start < error.end);
    if (hasWords(text) && !isForDevelopers) found.set(start, text.trim());
  };
  /** Follows an expression to each text that it may give. */
  function noteShown(node: ESTree.Node | null): void {
    if (node?.type === 'Literal' && typeof node.value === 'string') note(node.start, node.value);
    else if (node?.type === 'TemplateLiteral')
      for (const part of node.quasis) note(part.start, part.value.raw);
    else if (node?.type === 'JSXExpressionContainer') noteShown(node.expression);
    else if (node?.type === 'LogicalExpression') noteShown(node.right);
    else if (node?.type === 'ConditionalExpression')
      [node.consequent, node.alternate].forEach(noteShown);
  }
  const noteProse = (start: number, text: unknown): void => {
    if (typeof text === 'string' && PROSE.test(text.replace(NAMES, ''))) note(start, text);
  };
  new Visitor({
    NewExpression(node) {
      if (node.callee.type === 'Identifier' && node.callee.name.endsWith('Error'))
        errors.push(node);
    },
    JSXText: ({ start, value }) => note(start, value),
    JSXElement: ({ children }) => children.forEach(noteShown),
    JSXFragment: ({ children }) => children.forEach(noteShown),
    JSXAttribute({ name, value }) {
      if (name.type === 'JSXIdentifier' && SPOKEN.test(name.name)) noteShown(value);
    },
    Property({ key, value }) {
      if (key.type === 'Identifier' && SPOKEN.test(key.name) && path.startsWith('components'))
        noteShown(value);
    },
    Literal: ({ start, value }) => noteProse(start, value),
    TemplateElement: ({ start, value }) => noteProse(start, value.raw),
  }).visit(parseSync(path, script).program);
  return [...found].map(
    ([start, text]) => `${path}:${script.slice(0, start).split('\n').length}: ${text}`,
  );
}
