import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{app,kiosk,sw,server,tests}/**/*.test.js'],
    maxWorkers: '100%',
    setupFiles: 'tests/support/fixed-seed.js',
    globalSetup: 'tests/support/postgres-for-tests.js',
    // Generous, because they only end a hang; no test passes or fails by its speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
