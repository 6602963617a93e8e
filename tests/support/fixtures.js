import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from 'playwright/test';
import { createDevice } from './device.js';
import { startServer } from './server-process.js';

export { expect };

/**
 * - `server`: the production build on a fresh SQLite database; `test.use({settings})` sets it up.
 * - `page` opens paths on that server.
 * - `newDevice(options)`: a browser that keeps its storage when it is closed or killed.
 * - Any console error fails the test, unless `consoleErrors.allow(/pattern/)` expects it.
 */
export const test = base.extend({
  settings: [{}, { option: true }],

  server: async ({ settings }, use, testInfo) => {
    const server = await startServer(settings);
    await use(server);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server log', { body: server.output() });
    }
    await server.dispose();
  },

  baseURL: ({ server }, use) => use(server.url),

  consoleErrors: async ({}, use) => {
    const errors = [];
    const allowed = [];
    await use({
      allow: (...patterns) => allowed.push(...patterns),
      watch(context) {
        context.on('weberror', (event) => errors.push(String(event.error().stack)));
        context.on('console', (message) => {
          if (message.type() === 'error')
            errors.push(`${message.text()} ${message.location().url}`);
        });
      },
    });
    const unexpected = errors.filter((text) => !allowed.some((pattern) => pattern.test(text)));
    expect(unexpected, 'console errors').toEqual([]);
  },

  context: async ({ context, consoleErrors }, use) => {
    consoleErrors.watch(context);
    await use(context);
  },

  newDevice: async ({ consoleErrors }, use) => {
    const devices = [];
    await use((options) => {
      devices.push(createDevice({ onOpened: consoleErrors.watch, ...options }));
      return devices.at(-1);
    });
    for (const device of devices) await device.dispose();
  },
});

/** What Chromium itself logs for a request that failed or was answered with an error. */
export const FAILED_REQUEST = /^Failed to load resource/;

export async function expectNoAxeViolation(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(found, 'axe violations').toEqual([]);
}
