import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,simulation}/**/*.test.ts'],
    globalSetup: ['tests/unit/generate-messages.ts'],
    setupFiles: ['tests/unit/in-english.ts'],
    testTimeout: 120_000,
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: '100%',
  },
});
