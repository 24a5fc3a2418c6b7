import * as v from 'valibot';
import { expect, test } from 'vitest';
import { settingsSchema } from '../../engine/settings';
import { clashOf, pileFor, shortcutOf, shortcutWords } from '../../engine/shortcuts';

const defaults = v.parse(settingsSchema, {});
const stroke = (code, held = {}) => ({
  code,
  ctrlKey: false,
  altKey: false,
  shiftKey: false,
  metaKey: false,
  ...held,
});

test('the defaults are free, and each plays its own pile', () => {
  const held = { altKey: true, shiftKey: true };
  expect([clashOf(defaults.shortcut), clashOf(defaults.shortcutDown)]).toEqual([null, null]);
  expect(pileFor(stroke('Period', held), defaults)).toBe('up');
  expect(pileFor(stroke('Comma', held), defaults)).toBe('down');
  expect(pileFor(stroke('Period', { ...held, ctrlKey: true }), defaults)).toBeNull();
});

test.each([
  ['Space', 'call'],
  ['Ctrl+KeyD', 'meet'],
  ['Meta+KeyE', 'meet'],
  ['Ctrl+Alt+KeyH', 'meet'],
  ['Ctrl+Meta+KeyC', 'meet'],
  ['Alt+KeyA', 'zoom'],
  ['Shift+Meta+KeyV', 'zoom'],
  ['Ctrl+Alt+Shift+KeyH', 'zoom'],
  ['Alt+F1', 'zoom'],
  ['F6', 'zoom'],
  ['Ctrl+KeyW', 'browser'],
  ['F5', 'browser'],
  ['KeyP', 'typing'],
  ['Shift+Enter', 'typing'],
  ['F8', null],
  ['Ctrl+Period', null],
  ['Alt+Shift+Slash', null],
])('%s belongs to %s', (shortcut, owner) => {
  expect(clashOf(shortcut)).toBe(owner);
});

test('a shortcut is written as its keys are printed', () => {
  const shortcut = shortcutOf(stroke('KeyB', { ctrlKey: true, altKey: true }));
  expect([shortcut, shortcutWords(shortcut)]).toEqual(['Ctrl+Alt+KeyB', 'Ctrl+Alt+B']);
});
