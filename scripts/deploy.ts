import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import config from '../server/worker/wrangler.json';
import { BUNDLE, WXT } from './builds';
import { installCloudflareTools } from './cloudflare';

const HELP = `Usage: npm run deploy [-- OPTIONS]

Puts Tacit's page, broker and relay on your Cloudflare account, and builds
extension zips that use them. The first time, it asks you to log in.

  --name NAME   The first part of the address (default ${config.name})
  --dry-run     Build and check the Worker, and upload nothing
  -h, --help    Show this text
`;

const FLAGS = {
  name: { type: 'string', default: config.name },
  'dry-run': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const outDir = resolve(process.env.TACIT_OUT_DIR ?? '.output', 'deploy');
const reportFile = join(outDir, 'wrangler-report.ndjson');

function checkSettings(name: string): void {
  if (!/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/.test(name)) {
    throw new Error(`The name must be up to 63 small letters, digits and inner dashes: "${name}".`);
  }
  for (const [setting, value] of Object.entries(config.vars)) {
    if (Number.isInteger(value) && value > 0) continue;
    throw new Error(`${setting} in server/worker/wrangler.json must be a whole number above 0.`);
  }
}

/** Runs a Node program, and keeps its output for when it fails. */
function build(args: string[], env: Record<string, string> = {}): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, NODE_ENV: 'production', TACIT_OUT_DIR: outDir, ...env },
  });
  if (status !== 0) throw new Error(`${stdout}${stderr}\nThe build failed.`);
}

function runWrangler(args: string[]): void {
  const wrangler =
    process.env.TACIT_WRANGLER ??
    join(installCloudflareTools(), 'node_modules/wrangler/bin/wrangler.js');
  // It needs the terminal to ask its questions, so it reports the address in a file.
  const { status } = spawnSync(process.execPath, [wrangler, ...args], {
    stdio: 'inherit',
    env: {
      ...process.env,
      WRANGLER_OUTPUT_FILE_PATH: reportFile,
      WRANGLER_SEND_METRICS: 'false',
      WRANGLER_SEND_ERROR_REPORTS: 'false',
      // The banner asks the registry for a newer wrangler, which would need a newer Node.
      WRANGLER_HIDE_BANNER: 'true',
    },
  });
  if (status !== 0) throw new Error('wrangler failed, for the reason above. No zips were built.');
}

function deployedAddress(): string {
  const lines = existsSync(reportFile) ? readFileSync(reportFile, 'utf8').match(/.+/g) : null;
  const targets: string[] = (lines ?? []).flatMap((line) => JSON.parse(line).targets ?? []);
  const address = targets.find((target) => target.startsWith('https://'));
  if (address) return new URL(address).href;
  throw new Error('wrangler gave no workers.dev address, so no zips were built.');
}

function buildZips(address: string): string[] {
  for (const browser of ['chrome', 'firefox']) {
    build([WXT, 'zip', '--browser', browser], { WXT_BROKER_URL: address, WXT_PAGE_URL: address });
  }
  const zips = readdirSync(outDir).filter((file) => /-(chrome|firefox)\.zip$/.test(file));
  return zips.map((zip) => join(outDir, zip));
}

function main(): void {
  const { values } = parseArgs({ options: FLAGS });
  if (values.help) {
    console.log(HELP);
    return;
  }
  checkSettings(values.name);
  console.log('Building Tacit…');
  build([WXT, 'prepare']);
  build([...BUNDLE, 'worker']);
  rmSync(reportFile, { force: true });
  const deploy = [
    'deploy',
    '--config',
    join(outDir, 'worker/wrangler.json'),
    '--name',
    values.name,
  ];
  if (values['dry-run']) {
    runWrangler([...deploy, '--dry-run']);
    console.log('\nThe Worker is ready to deploy. Nothing was uploaded.');
    return;
  }
  runWrangler(deploy);
  const address = deployedAddress();
  console.log(
    `\nTacit is at ${address}\nOpen that, host a game, and send its link to your friends.`,
  );
  console.log('\nBuilding the extension, for those who want the overlay on their call…');
  for (const zip of buildZips(address)) console.log(`  ${zip}`);
}

try {
  main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
