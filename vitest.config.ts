import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/{unit,simulation}/**/*.test.ts'], testTimeout: 120_000 },
});
