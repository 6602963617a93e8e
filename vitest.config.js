import { defineConfig } from 'vitest/config';
import { setDefaultCvCorpus } from './tests/support/cv-corpus.js';
import { findPostgres } from './tests/support/postgres.js';

setDefaultCvCorpus();

const lacksPostgres = !process.env.TEST_DATABASE_URL && !findPostgres() && !process.env.CI;
const EXTRA = 'postgres || slow';

const common = (mode) => ({
  tagsFilter: [mode === 'extra' ? EXTRA : `!(${EXTRA})`],
  tags: [
    { name: 'postgres', description: 'Needs PostgreSQL.', ...(lacksPostgres && { skip: true }) },
    { name: 'slow', description: 'Too slow for `npm test`.' },
  ],
  setupFiles: 'tests/support/fixed-seed.js',
  // Generous, because they only end a hang; no test passes or fails by its speed.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { requireAssertions: true, poll: { timeout: 20_000 } },
});

// `--mode extra` runs the tagged tests, and any other mode the rest.
export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: '100%',
    globalSetup: mode === 'extra' ? 'tests/support/postgres-for-tests.js' : [],
    projects: [
      {
        test: {
          ...common(mode),
          name: 'server',
          include: ['{server,tests}/**/*.test.js'],
          // Loading the server takes longer than most files' tests, so a worker does it once.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          unstubGlobals: true,
        },
      },
      // This code keeps state in its modules, and its tests replace the browser's globals.
      { test: { ...common(mode), name: 'client', include: ['{app,kiosk,sw}/**/*.test.js'] } },
    ],
  },
}));
