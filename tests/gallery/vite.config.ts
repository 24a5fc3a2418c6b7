import { defineConfig } from 'vite';

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: { outDir: '../../.output/gallery', emptyOutDir: true },
  preview: { host: '127.0.0.1', port: 0 },
});
