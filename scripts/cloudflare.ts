import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './builds';

/** Installs wrangler and miniflare if they are missing, and gives the folder of their package. */
export function installCloudflareTools(): string {
  const folder = join(ROOT, 'cloudflare');
  const install = join(ROOT, 'scripts/install.mjs');
  execFileSync(process.execPath, [install], { cwd: folder, stdio: 'inherit' });
  return folder;
}
