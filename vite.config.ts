import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { licenses } from './scripts/licenses';
import { defineNetwork } from './scripts/network-defaults';

const outDir = resolve(process.env.TACIT_OUT_DIR ?? 'dist');

const withLicenses: Plugin = {
  name: 'licenses',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: licenses() });
  },
};

/** The `tacit` command and, with `--mode web`, the page that it serves. wxt builds the extension. */
export default defineConfig(({ mode }) =>
  mode === 'web'
    ? {
        root: 'entrypoints/web',
        base: './',
        publicDir: resolve('public'),
        plugins: [withLicenses],
        define: defineNetwork(),
        build: { outDir: resolve(outDir, 'web'), emptyOutDir: true },
      }
    : { publicDir: false, build: { ssr: 'server/tacit.ts', outDir, emptyOutDir: false } },
);
