import { defineConfig } from 'playwright/test';
import { chromiumOptions } from './tests/support/chromium.js';
import { setDefaultCvCorpus } from './tests/support/cv-corpus.js';

setDefaultCvCorpus();

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.js',
  fullyParallel: true,
  // The default is half of the cores, which leaves one of two idle.
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because they only end a hang; no test passes or fails by its speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions(),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
