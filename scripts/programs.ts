import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Windows installs a program for one user or for all, in one of three folders. */
const onWindows = (...path: string[]): string[] =>
  ['LOCALAPPDATA', 'ProgramFiles', 'ProgramFiles(x86)'].flatMap((variable) => {
    const folder = process.env[variable];
    return folder ? join(folder, ...path) : [];
  });

const PROGRAMS = {
  chromium: {
    setting: 'TACIT_CHROMIUM',
    // Not branded Chrome, which ignores --load-extension.
    names: [
      'chromium',
      'chromium-browser',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...onWindows('Chromium', 'Application', 'chrome.exe'),
      chromium.executablePath(),
    ],
  },
  chrome: {
    setting: 'TACIT_CHROME',
    names: [
      'google-chrome',
      'google-chrome-stable',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ...onWindows('Google', 'Chrome', 'Application', 'chrome.exe'),
    ],
  },
  edge: {
    setting: 'TACIT_EDGE',
    names: [
      'microsoft-edge',
      '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
      ...onWindows('Microsoft', 'Edge', 'Application', 'msedge.exe'),
    ],
  },
  firefox: {
    setting: 'TACIT_FIREFOX',
    names: [
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...onWindows('Mozilla Firefox', 'firefox.exe'),
    ],
  },
  coturn: { setting: 'TACIT_COTURN', names: ['turnserver'] },
  img2webp: { setting: 'TACIT_IMG2WEBP', names: ['img2webp'] },
  nginx: { setting: 'TACIT_NGINX', names: ['nginx', '/usr/sbin/nginx'] },
  openssl: { setting: 'TACIT_OPENSSL', names: ['openssl'] },
  pngquant: { setting: 'TACIT_PNGQUANT', names: ['pngquant'] },
  webkit: { setting: 'TACIT_WEBKIT', names: ['WebKitWebDriver'] },
  xvfb: { setting: 'TACIT_XVFB', names: ['Xvfb'] },
};
export type Program = keyof typeof PROGRAMS;

export const settingFor = (program: Program): string => PROGRAMS[program].setting;

/** The path in the program's environment variable, or else the first found on PATH. */
export function findProgram(program: Program): string | null {
  const { setting, names } = PROGRAMS[program];
  const chosen = process.env[setting];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = (chosen ? [chosen] : names)
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));
  if (chosen && !found) throw new Error(`${setting} names ${chosen}, which doesn't exist.`);
  return found ?? null;
}

export function needProgram(program: Program): string {
  const path = findProgram(program);
  if (path) return path;
  throw new Error(
    `${program} isn't on PATH. Install it, or give its path in ${settingFor(program)}.`,
  );
}
