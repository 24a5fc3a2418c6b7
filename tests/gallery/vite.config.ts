import { defineConfig } from 'vite';
import { generateMessages } from '../../scripts/messages/generate';

generateMessages({ isDraft: true });

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  preview: { host: '127.0.0.1', port: 0 },
});
