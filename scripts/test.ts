import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { installCloudflareTools } from './cloudflare';
import { findProgram, needProgram, settingFor } from './programs';

const DEBIAN_PACKAGES = {
  chromium: 'chromium',
  firefox: 'firefox-esr',
  coturn: 'coturn',
  nginx: 'nginx',
  openssl: 'openssl',
  webkit: 'webkit2gtk-driver',
  xvfb: 'xvfb',
};
const NEEDED = Object.keys(DEBIAN_PACKAGES) as (keyof typeof DEBIAN_PACKAGES)[];

const missing = (): (typeof NEEDED)[number][] => NEEDED.filter((name) => !findProgram(name));

function run(command: string): boolean {
  console.log(`\n> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function installPrograms(): void {
  const wanted = missing();
  if (wanted.length > 0 && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const packages = wanted.map((name) => DEBIAN_PACKAGES[name]).join(' ');
    run('apt-get update -qq');
    run(`apt-get install -qq --no-install-recommends ${packages}`);
    // Debian starts these as public services. The tests start their own, on loopback.
    const services = wanted.filter((name) => name === 'coturn' || name === 'nginx');
    if (services.length > 0 && existsSync('/run/systemd/system')) {
      run(`systemctl disable --now ${services.join(' ')}`);
    }
  }
  if (!findProgram('chromium')) run('playwright install chromium --no-shell');
}

function main(): boolean {
  installCloudflareTools();
  if (!run('wxt prepare') || !run('vitest run')) return false;
  installPrograms();
  needProgram('chromium');
  const passed = run('playwright test');
  for (const name of missing()) {
    console.warn(`The tests that need ${name} didn't run. Install it, or set ${settingFor(name)}.`);
  }
  return passed;
}

try {
  process.exitCode = main() ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
