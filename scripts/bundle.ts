import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { licenses } from './licenses';
import { defineNetwork } from './network-defaults';

// Builds what wxt doesn't: `web`, the static site, and `server`, the `tacit` command that serves it.
const targets = process.argv.slice(2);
const outDir = resolve(process.env.TACIT_OUT_DIR ?? 'dist');

/** Leaves compressed copies beside the scripts and styles, for a server to send in their place. */
function compressAssets(folder: string): void {
  for (const file of readdirSync(folder).filter((name) => /\.(js|css|svg|json)$/.test(name))) {
    const path = resolve(folder, file);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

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
  compressAssets(resolve(outDir, 'web/assets'));
}

if (targets.includes('server')) {
  await build({
    publicDir: false,
    build: { ssr: 'server/node/tacit.ts', outDir, emptyOutDir: false },
  });
}
