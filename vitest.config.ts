import { defineConfig } from 'vitest/config';

/** These build into the same folders, so they take turns. */
const BUILDING = ['tests/unit/{server,deploy}*.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'game',
          include: ['tests/{unit,simulation}/**/*.test.ts'],
          exclude: BUILDING,
        },
      },
      { extends: true, test: { name: 'server', include: BUILDING, fileParallelism: false } },
    ],
  },
});
