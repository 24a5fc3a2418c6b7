import type { Pile } from './games/mind/rules/cards';
import type { Settings } from './settings';

export type Shortcuts = Pick<Settings, 'shortcut' | 'shortcutDown'>;

/** The part of a keyboard event that makes a shortcut. */
export interface Keystroke {
  code: string;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  metaKey: boolean;
}

/** Such as `Alt+Shift+Period`. It names the physical key, so it survives a change of layout. */
export const shortcutOf = ({ code, ctrlKey, altKey, shiftKey, metaKey }: Keystroke): string =>
  [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', metaKey && 'Meta', code]
    .filter(Boolean)
    .join('+');

export function pileFor(stroke: Keystroke, { shortcut, shortcutDown }: Shortcuts): Pile | null {
  const pressed = shortcutOf(stroke);
  return pressed === shortcut ? 'up' : pressed === shortcutDown ? 'down' : null;
}

/** As printed on a US keyboard: `Alt+Shift+.` */
export const shortcutWords = (shortcut: string): string =>
  shortcut
    .replace(/Key|Digit/, '')
    .replace('Period', '.')
    .replace('Comma', ',')
    .replace('Meta', 'Cmd');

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
