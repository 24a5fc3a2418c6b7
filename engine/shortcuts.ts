import type { Pile } from './games/mind/rules/cards';
import type { Settings } from './settings';

export type ShortcutName = 'shortcut' | 'shortcutDown';
export type Shortcuts = Pick<Settings, ShortcutName | 'keyLabels'>;

/** The part of a keyboard event that makes a shortcut. */
export interface Keystroke {
  code: string;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  metaKey: boolean;
}

/** Such as `Ctrl+Period`. It names the physical key, so it survives a change of layout. */
export const shortcutOf = ({ code, ctrlKey, altKey, shiftKey, metaKey }: Keystroke): string =>
  [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', metaKey && 'Meta', code]
    .filter(Boolean)
    .join('+');

export function pileFor(stroke: Keystroke, { shortcut, shortcutDown }: Shortcuts): Pile | null {
  const pressed = shortcutOf(stroke);
  return pressed === shortcut ? 'up' : pressed === shortcutDown ? 'down' : null;
}

export const keyCodeOf = (shortcut: string): string => shortcut.replace(/.*\+/, '');

/** As the player's keyboard prints it, such as `Ctrl+;`. A key with no known label goes by its name. */
export function shortcutWords(shortcut: string, keyLabels: Shortcuts['keyLabels']): string {
  const code = keyCodeOf(shortcut);
  const label = keyLabels[code]?.replace(/[^ß]/u, (letter) => letter.toUpperCase());
  const modifiers = shortcut.slice(0, -code.length).replace('Meta', 'Cmd');
  return modifiers + (label ?? code.replace(/Key|Digit/, ''));
}

/**
 * The key that was meant, in lower case. A layout in another script has no S, so there it is the
 * key in that place. A Latin layout's own S counts wherever it is.
 */
export function keyNameOf({ key, code }: { key: string; code: string }): string {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]$|^Process$/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

export type Clash = 'call' | 'meet' | 'zoom' | 'browser' | 'typing';

/** The first match wins. A Mac has Cmd, which is `Meta`, where other keyboards have Ctrl or Alt. */
const TAKEN: [Clash, RegExp][] = [
  ['call', /^Space$/],
  ['meet', /^(Ctrl|Meta)\+Key[DE]$/],
  ['meet', /^Ctrl\+(Alt|Meta)\+Key[CHIJKMPSX]$/],
  ['meet', /^(KeyC|Shift\+KeyM|(Ctrl\+Shift|Shift\+Meta)\+KeyA)$/],
  // Zoom has most letters with each of these, and lets its users move them about.
  ['zoom', /^(Alt|(Ctrl\+)?Alt\+Shift|(Ctrl\+)?Alt\+Meta|Ctrl\+Meta|Shift\+Meta)\+Key.$/],
  ['zoom', /^((Alt\+Shift|Alt\+Meta)\+Digit.|Alt\+F[12]|F6|PageUp|PageDown)$/],
  ['browser', /^(Ctrl|Meta|Ctrl\+Shift)\+(Key.|Digit.|Tab|Minus|Equal|Arrow.+|Page.+|F4)$/],
  ['browser', /^(Alt\+(Digit.|Tab|Arrow.+|Home|Space|F4)|F([1357]|1[012]))$/],
  ['typing', /^(Shift\+)?(?!F\d+$|Pause$|ScrollLock$)\w+$/],
];

/** Who has a better claim to a shortcut, if anyone. */
export const clashOf = (shortcut: string): Clash | null =>
  TAKEN.find(([, pattern]) => pattern.test(shortcut))?.[0] ?? null;
