import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,simulation}/**/*.test.ts'],
    globalSetup: ['tests/unit/generate-messages.ts'],
    setupFiles: ['tests/unit/in-english.ts'],
    testTimeout: 120_000,
    // The server's tests mostly wait, so one more worker than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
  },
});
