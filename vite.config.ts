import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { defineNetwork } from './scripts/network-defaults';

const outDir = resolve(process.env.TACIT_OUT_DIR ?? 'dist');

/** The `tacit` command and, with `--mode web`, the page that it serves. wxt builds the extension. */
export default defineConfig(({ mode }) =>
  mode === 'web'
    ? {
        root: 'entrypoints/web',
        base: './',
        publicDir: resolve('public'),
        define: defineNetwork(),
        build: { outDir: resolve(outDir, 'web'), emptyOutDir: true },
      }
    : { publicDir: false, build: { ssr: 'server/tacit.ts', outDir, emptyOutDir: false } },
);
