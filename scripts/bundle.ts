import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { licenses } from './licenses';
import { defineNetwork } from './network-defaults';

// Builds what wxt doesn't: `web`, the static site, and `server`, the `tacit` command that serves it.
const targets = process.argv.slice(2);
const outDir = resolve(process.env.TACIT_OUT_DIR ?? 'dist');

if (targets.includes('web')) {
  await build({
    mode: 'web',
    root: 'entrypoints/web',
    base: './',
    publicDir: resolve('public'),
    define: defineNetwork(),
    build: { outDir: resolve(outDir, 'web'), emptyOutDir: true },
  });
  writeFileSync(resolve(outDir, 'web/licenses.txt'), licenses());
}

if (targets.includes('server')) {
  await build({ publicDir: false, build: { ssr: 'server/tacit.ts', outDir, emptyOutDir: false } });
}
