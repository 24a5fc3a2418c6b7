import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import compile from 'icu-minify/compile';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { BOT_NAMES } from '../../engine/room/host/seats';
import { t } from '../../messages';
import { catalog } from '../../messages/catalog';
import { commaList, formatList, formatPercent, sentences } from '../../messages/formats';
import { matchLanguage } from '../../messages/match';
import { withShownNames } from '../../messages/names';
import { ROOT } from '../../scripts/builds';
import { checkLanguage } from '../../scripts/messages/check';
import { BUILD_ONLY, generateMessages } from '../../scripts/messages/generate';
import { parametersOf } from '../../scripts/messages/parameters';
import { languagesIn, MESSAGES_FOLDER, readSource } from '../../scripts/messages/source';
import { literalTexts, scriptsIn, unusedMessages } from '../../scripts/messages/usage';
import { textOf } from './text-of';

const english = readSource(MESSAGES_FOLDER, 'en').texts;
const shownKeys = [...english.keys()].filter((key) => !BUILD_ONLY.test(key));

describe('the project', () => {
  test.each(languagesIn(MESSAGES_FOLDER))('has every message in %s', (language) => {
    expect(checkLanguage(MESSAGES_FOLDER, language).problems).toEqual([]);
  });

  test('uses every message', () => {
    const scripts = scriptsIn(ROOT, ['components', 'entrypoints', 'messages', 'platform']);
    expect(unusedMessages(shownKeys, scripts)).toEqual([]);
  });

  test('has no text for players outside the messages', () => {
    const scripts = scriptsIn(ROOT, ['components', 'engine', 'entrypoints']);
    expect([...scripts].flatMap(([path, script]) => literalTexts(path, script))).toEqual([]);
  });

  test('has a translatable name for every bot', () => {
    const { cases } = parametersOf(english.get('names.bot'), 'en').get('name');
    expect([...cases]).toEqual(expect.arrayContaining(BOT_NAMES));
  });
});

test.each([
  ['<p>Hello</p>', true],
  ['<p title="ready" />', true],
  ["<p>{done ? 'done' : name}</p>", true],
  ['<p>{`cards`}</p>', true],
  ["const control = { label: 'Stop' }", true],
  ["const words = 'Take a breath'", true],
  ['<p class="hint wide">{t.home.host()} · Tacit</p>', false],
  ["throw new Error('Rendered outside Root')", false],
])('%s is literal text: %s', (script, isLiteral) => {
  expect(literalTexts('components/Some.tsx', script).length > 0).toBe(isLiteral);
});

test('a message that nothing calls is unused', () => {
  const scripts = new Map([['a.ts', 't.home\n  .host()']]);
  expect(unusedMessages(['home.host', 'home.hos'], scripts)).toEqual(['home.hos']);
});

describe('a translation', () => {
  const ENGLISH = 'left = <b>{name}</b> has {count, plural, one {# card} other {# cards}}';

  function folderWith(files: Record<string, string>) {
    const folder = mkdtempSync(join(tmpdir(), 'tacit-messages-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [language, text] of Object.entries({ en: ENGLISH, ...files })) {
      mkdirSync(join(folder, language));
      writeFileSync(join(folder, language, 'hand.txt'), text);
    }
    return folder;
  }

  test.each([
    ['de', '', 'missing hand.left'],
    ['de', `${ENGLISH}\nright = Nein`, 'extra hand.right'],
    ['de', `${ENGLISH}\n${ENGLISH}`, 'hand.txt:2: hand.left is there twice'],
    ['de', `${ENGLISH}\nKarten`, 'malformed hand.txt:2'],
    ['de', 'left = <b>Er</b> hat {count}', '{name} is missing'],
    ['de', 'left = {name} hat {count}', '<b> is missing'],
    ['de', 'left = <b>{Name}</b> hat {count}', '{Name} isn’t in the English'],
    ['de', 'left = <b>{name}</b> hat {count, plural, other {# Karten}}', '{count} lacks "one"'],
    ['de', 'left = <b>{name, number}</b> hat {count}', '{name} is a text in the English'],
    ['de', 'left = <b>{name}</b> hat {count', 'malformed hand.left'],
    ['fr', "left = <b>{name}</b> n'{count}", 'write ’'],
    ['pl', ENGLISH, '{count} lacks "many"'],
    ['ja', ENGLISH, 'has "one", which this language never uses'],
  ])('into %s of %j stops the build: %s', (language, text, problem) => {
    const folder = folderWith({ [language]: text });
    expect(() => generateMessages({ folder, isDraft: false })).toThrow(problem);
  });

  test('must keep a select’s cases', () => {
    const en = 'pile = {way, select, up {Rising} other {Falling}}';
    const folder = folderWith({ en, de: 'pile = {way, select, auf {Auf} other {Ab}}' });
    expect(checkLanguage(folder, 'de').problems).toEqual([
      expect.stringContaining('cases up, other'),
    ]);
  });

  test('is added by adding its folder', () => {
    const folder = folderWith({ ja: 'left = <b>{name}</b>は{count}枚' });
    generateMessages({ folder, isDraft: false });
    expect(readFileSync(join(folder, 'generated/languages.ts'), 'utf8')).toContain('./language-ja');
    expect(readFileSync(join(folder, 'generated/language-ja.ts'), 'utf8')).toContain('枚');
  });

  test('spells out the characters that can’t be seen', () => {
    const folder = folderWith({ fr: 'left = Prêt&nbsp;? Recom&shy;mencer' });
    expect(readSource(folder, 'fr').texts.get('hand.left')).toBe('Prêt\u00a0? Recom\u00admencer');
  });

  test('falls back on English in a draft', () => {
    const texts = generateMessages({ folder: folderWith({ de: 'left = {kaputt' }), isDraft: true });
    expect(texts.get('de')).toEqual(texts.get('en'));
  });
});

test.each([
  [[null, 'de-AT', 'en'], 'de'],
  [[null, 'pt-PT'], 'pt-BR'],
  [[null, 'pt'], 'pt-BR'],
  [[null, 'nl', 'ja', 'de'], 'ja'],
  [['ja', 'de'], 'ja'],
  [['xx', 'de'], 'de'],
  [[null, 'nl'], 'en'],
])('the chosen and the browser’s languages %j give %s', (wanted, language) => {
  expect(matchLanguage(wanted, ['de', 'en', 'ja', 'pt-BR'])).toBe(language);
});

describe('in another language', () => {
  const original = catalog.value;
  afterEach(() => {
    catalog.value = original;
  });
  function speak(language: string, texts: Record<string, string> = {}) {
    const messages = shownKeys.map((key) => compile(texts[key] ?? english.get(key)));
    catalog.value = { language, messages };
  }

  test('plurals, numbers and lists follow its rules', () => {
    speak('fr', { 'common.lives': '{count, plural, one {# vie} other {# vies}}' });
    expect([0, 1, 2].map((count) => t.common.lives({ count }))).toEqual([
      '0 vie',
      '1 vie',
      '2 vies',
    ]);
    expect(t.common.tenthsOfSeconds({ seconds: 1.5 })).toBe('1,5 s');
    expect(formatPercent(0.25)).toMatch(/^25\s%$/);
    expect(formatList(['Ana', 'Ben', 'Cy'])).toBe('Ana, Ben et Cy');
  });

  test('Japanese puts no space after its punctuation', () => {
    speak('ja');
    expect(sentences('はい。', false, 'どうぞ！')).toBe('はい。どうぞ！');
    expect(commaList(['一', '', '二'])).toBe('一、二');
  });

  test('a parameter is never read as markup', () => {
    expect(textOf(t.home.otherBroker({ broker: '<b>{x}</b>' }))).toContain(', <b>{x}</b>, which');
  });

  test('bots and unnamed players take its names, and people keep theirs', () => {
    speak('de', {
      'names.player': 'Person {number}',
      'names.bot': '{name, select, Pip {Piep} Moss {Moos} Otto {Udo} other {{name}}}',
    });
    const seats = [
      { name: 'Pip', bot: 'steady' },
      { name: 'Player 2', bot: null },
      { name: 'Otto', bot: null },
      { name: 'Moss', bot: 'steady' },
      { name: 'Moos', bot: null },
      { name: 'Pip 2', bot: 'steady' },
    ];
    const names = withShownNames(seats).map(({ name }) => name);
    expect(names).toEqual(['Piep', 'Person 2', 'Otto', 'Moss', 'Moos', 'Piep 2']);
  });
});
