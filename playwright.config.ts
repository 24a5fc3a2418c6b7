import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  // A test mostly waits, for a countdown or a timeout, so three fit on two cores.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Real browsers race real timers on a shared machine. A second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
