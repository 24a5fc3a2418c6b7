import {
  type MessageFormatElement,
  type PluralElement,
  parse,
  TYPE,
} from '@formatjs/icu-messageformat-parser';

export interface Parameter {
  kind: 'text' | 'number' | 'select' | 'tag';
  /** The cases that a select names. */
  cases: Set<string>;
}

function* elementsIn(elements: MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if ('children' in element) yield* elementsIn(element.children);
    if ('options' in element) {
      for (const { value } of Object.values(element.options)) yield* elementsIn(value);
    }
  }
}

/** A form that no count up to a thousand takes, such as French's for millions, may be left out. */
function checkForms({ value, options, pluralType }: PluralElement, language: string): void {
  const rules = new Intl.PluralRules(language, { type: pluralType });
  for (let count = 0; count <= 1000; count++) {
    const form = rules.select(count);
    if (!options[form] && !options[`=${count}`]) throw new Error(`{${value}} lacks "${form}"`);
  }
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const unknown = Object.keys(options).find((form) => !known.includes(form) && form[0] !== '=');
  if (unknown) throw new Error(`{${value}} has "${unknown}", which this language never uses`);
}

function kindOf(element: MessageFormatElement): Parameter['kind'] {
  if (element.type === TYPE.argument) return 'text';
  if (element.type === TYPE.select) return 'select';
  if (element.type === TYPE.tag) return 'tag';
  if (element.type === TYPE.plural) return 'number';
  if (element.type !== TYPE.number) throw new Error('dates are formatted by the caller');
  if (typeof element.style === 'string') throw new Error(`write ::${element.style}`);
  return 'number';
}

/** Throws if the message is malformed. */
export function parametersOf(text: string, language: string): Map<string, Parameter> {
  if (text.includes("'")) throw new Error("write ’ for ', which would switch off a { or <");
  const parameters = new Map<string, Parameter>();
  for (const element of elementsIn(parse(text))) {
    if (element.type === TYPE.literal && /<\w+\/>/.test(element.value)) {
      throw new Error('write an empty tag as <name></name>');
    }
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    if (element.type === TYPE.plural) checkForms(element, language);
    const kind = kindOf(element);
    const parameter = parameters.get(element.value) ?? { kind, cases: new Set() };
    if (kind !== 'text') parameter.kind = kind;
    if (element.type === TYPE.select) {
      for (const name of Object.keys(element.options)) parameter.cases.add(name);
    }
    parameters.set(element.value, parameter);
  }
  return parameters;
}

/** Throws unless a translation takes just what its callers give the original. */
export function checkAgainst(
  original: Map<string, Parameter>,
  translated: Map<string, Parameter>,
): void {
  const written = (name: string, { kind }: Parameter): string =>
    kind === 'tag' ? `<${name}>` : `{${name}}`;
  for (const [name, parameter] of translated) {
    if (!original.has(name)) throw new Error(`${written(name, parameter)} isn’t in the English`);
  }
  for (const [name, wanted] of original) {
    const found = translated.get(name);
    if (!found) throw new Error(`${written(name, wanted)} is missing`);
    // A language with no plurals may print a count as it is.
    const isPlainCount = wanted.kind === 'number' && found.kind === 'text';
    if (found.kind !== wanted.kind && !isPlainCount) {
      throw new Error(`${written(name, wanted)} is a ${wanted.kind} in the English`);
    }
    if ([...found.cases].sort().join() !== [...wanted.cases].sort().join()) {
      throw new Error(`{${name}} needs the cases ${[...wanted.cases].join(', ')}`);
    }
  }
}
