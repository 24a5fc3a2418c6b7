import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { readSettings, settingsSchema, withSettings } from '../../engine/settings';
import { clashOf, keyNameOf, pileFor, shortcutOf, shortcutWords } from '../../engine/shortcuts';
import oldDefaults from '../fixtures/v1/settings-name-only.json';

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
  expect([clashOf(defaults.shortcut), clashOf(defaults.shortcutDown)]).toEqual([null, null]);
  expect(pileFor(stroke('F8'), defaults)).toBe('up');
  expect(pileFor(stroke('F9'), defaults)).toBe('down');
  expect(pileFor(stroke('F8', { ctrlKey: true }), defaults)).toBeNull();
});

describe('version 1 settings', () => {
  const [period, comma] = [oldDefaults.shortcut, oldDefaults.shortcutDown];
  test.each([
    [period, comma, 'F8', 'F9'],
    ['F2', comma, 'F2', 'F9'],
    [period, 'Alt+Slash', 'F8', 'Alt+Slash'],
    [comma, period, comma, period],
    ['F9', comma, 'F9', 'F8'],
    [period, 'F8', 'F9', 'F8'],
  ])('with %s and %s give %s and %s', (shortcut, shortcutDown, up, down) => {
    const stored = JSON.stringify({ ...oldDefaults, shortcut, shortcutDown });
    const expected = { name: 'Bo', shortcut: up, shortcutDown: down };
    expect(readSettings(stored)).toMatchObject(expected);
    expect(readSettings(withSettings(stored, { muted: true }))).toMatchObject(expected);
  });

  test('let the old default be chosen again', () => {
    const stored = withSettings(JSON.stringify(oldDefaults), { shortcut: period });
    expect(readSettings(stored).shortcut).toBe(period);
  });
});

test.each([null, '', '{', '7', 'null'])('settings stored as %j are the defaults', (stored) => {
  expect(readSettings(stored)).toEqual(defaults);
  expect(JSON.parse(withSettings(stored, { name: 'Bo' }))).toEqual({ version: 2, name: 'Bo' });
});

test.each([
  ['US', 'S', 'KeyS', 's'],
  ['Russian', 'ы', 'KeyS', 's'],
  ['Greek', 'τ', 'KeyT', 't'],
  ['Hindi', 'े', 'KeyS', 's'],
  ['an input method', 'Process', 'KeyS', 's'],
  ['Dvorak', 's', 'Semicolon', 's'],
  ['Dvorak', 'o', 'KeyS', 'o'],
  ['Turkish F', 'ı', 'KeyR', 'ı'],
  ['any', 'ArrowUp', 'ArrowUp', 'arrowup'],
])('on %s, %s at %s is the key %s', (_, key, code, name) => {
  expect(keyNameOf({ key, code })).toBe(name);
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
  expect([shortcut, shortcutWords(shortcut, {})]).toEqual(['Ctrl+Alt+KeyB', 'Ctrl+Alt+B']);
  const azerty = { KeyQ: 'a', Period: ':' };
  expect(shortcutWords('Alt+Period', azerty)).toBe('Alt+:');
  expect(shortcutWords('Meta+KeyQ', azerty)).toBe('Cmd+A');
  expect(shortcutWords('Alt+Minus', { Minus: 'ß' })).toBe('Alt+ß');
  expect(shortcutWords('F8', azerty)).toBe('F8');
});
