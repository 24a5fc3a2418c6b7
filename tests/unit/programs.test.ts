import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';

vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => '/nowhere' } }));
afterEach(() => vi.unstubAllEnvs());

test.each([
  ['chrome', 'LOCALAPPDATA', 'Google/Chrome/Application/chrome.exe'],
  ['chrome', 'ProgramFiles', 'Google/Chrome/Application/chrome.exe'],
  ['edge', 'ProgramFiles(x86)', 'Microsoft/Edge/Application/msedge.exe'],
  ['firefox', 'ProgramFiles', 'Mozilla Firefox/firefox.exe'],
])('%s is found under Windows’s %s', async (program, variable, path) => {
  const folder = join('C:', variable);
  const installed = join(folder, path);
  vi.doMock('node:fs', () => ({ existsSync: (file) => file === installed }));
  vi.stubEnv(variable, folder);
  vi.stubEnv(`TACIT_${program.toUpperCase()}`, '');
  vi.resetModules();
  const { findProgram } = await import('../../scripts/programs');
  expect(findProgram(program)).toBe(installed);
});
