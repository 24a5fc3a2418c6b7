// Installs the dependencies if any is missing. Plain JavaScript, since it runs before they are there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (/** @type {string} */ path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies, engines } = read('package.json');

const oldest = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
  console.error(`Tacit needs Node.js ${oldest} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const complete = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => {
    const path = `node_modules/${name}/package.json`;
    return existsSync(path) && read(path).version === version;
  },
);

if (!complete) {
  console.log('Installing dependencies…');
  // `npm install --global` of a git URL passes its own flags down to this.
  const flags =
    '--include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(`npm ci ${flags}`, { shell: true, stdio: 'inherit' });
  process.exit(status ?? 1);
}
