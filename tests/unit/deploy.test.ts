import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ROOT } from '../../scripts/builds';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tacit-deploy-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function deploy(flags: string[], env = {}) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/deploy.ts', ...flags], {
    cwd: ROOT,
    encoding: 'utf8',
    // With its settings in an empty folder, wrangler has no login to find.
    env: { ...process.env, TACIT_OUT_DIR: folder, XDG_CONFIG_HOME: folder, ...env },
  });
}

/** Only a dry run ever meets the real wrangler. */
function deployWith(standIn: string, ...flags: string[]) {
  const TACIT_WRANGLER = join(folder, 'wrangler.cjs');
  writeFileSync(TACIT_WRANGLER, standIn);
  return deploy(flags, { TACIT_WRANGLER });
}

/** Reports as wrangler does, after a look at what it was asked to upload. */
const SUCCEEDING = `
const fs = require('node:fs');
const after = (flag) => process.argv[process.argv.indexOf(flag) + 1];
fs.accessSync(require('node:path').join(after('--config'), '../page/index.html'));
const targets = ['https://' + after('--name') + '.ana.example'];
for (const entry of [{ type: 'wrangler-session' }, { type: 'deploy', targets }]) {
  fs.appendFileSync(process.env.WRANGLER_OUTPUT_FILE_PATH, JSON.stringify(entry) + '\\n');
}`;

const filesIn = (path: string, ending: string) =>
  readdirSync(join(folder, path), { recursive: true })
    .map((file) => join(folder, path, String(file)))
    .filter((file) => file.endsWith(ending));

test('it prints the address, and leaves zips of extensions that use it', () => {
  const { status, stdout } = deployWith(SUCCEEDING, '--name', 'friday');
  expect(stdout).toContain('Tacit is at https://friday.ana.example/');
  expect(status).toBe(0);
  for (const [browser, built] of [
    ['chrome', 'chrome-mv3'],
    ['firefox', 'firefox-mv2'],
  ]) {
    expect(stdout).toContain(filesIn('deploy', `-${browser}.zip`)[0]);
    const code = filesIn(`deploy/${built}`, '.js').map((file) => readFileSync(file, 'utf8'));
    expect(/brokerUrl:.https:\/\/friday\.ana\.example\//.test(code.join())).toBe(true);
    expect(/pageUrl:.https:\/\/friday\.ana\.example\//.test(code.join())).toBe(true);
  }
}, 300_000);

test.each([
  ['fails', 'process.exit(1)', [], 'wrangler failed'],
  ['gives no address', '', [], 'no workers.dev address'],
  ['would refuse the name', SUCCEEDING, ['--name', 'Game Night'], 'small letters'],
  ['would get a mistyped option', SUCCEEDING, ['--dryrun'], "'--dryrun'"],
])('it stops and says why when wrangler %s', (_, standIn, flags, cause) => {
  const { status, stdout, stderr } = deployWith(standIn, ...flags);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
  expect(stdout).not.toContain('Tacit is at');
  expect(filesIn('.', '.zip')).toEqual([]);
});

test('the real wrangler accepts the Worker in a dry run', () => {
  const { status, stdout, stderr } = deploy(['--dry-run']);
  expect(stdout).toMatch(/env\.BROKERS.*Durable Object[\s\S]*Nothing was uploaded/);
  expect(stderr).not.toContain('WARNING');
  expect(status).toBe(0);
}, 300_000);
