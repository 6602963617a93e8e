import { startFaultProxy } from '../support/fault-proxy.js';
import { FAILED_REQUEST, test as base } from '../support/fixtures.js';

export { expect } from '../support/fixtures.js';

export const PORTRAIT = { width: 820, height: 1180 };
export const LANDSCAPE = { width: 1180, height: 820 };
export const TABLET = { viewport: PORTRAIT, hasTouch: true };

/** Settings under which the kiosk offers the demo. No call is made with them. */
export const WITH_DEMO = {
  VAPI_API_URL: 'http://127.0.0.1:9',
  VAPI_PUBLIC_KEY: 'test-public-key',
  VAPI_ASSISTANT_ID: 'test-assistant',
};

/** `page` is a tablet that reaches the server through `network`, which a test can break. */
export const test = base.extend({
  ...TABLET,

  network: async ({ server, consoleErrors }, use) => {
    consoleErrors.allow(FAILED_REQUEST);
    const proxy = await startFaultProxy(server.url);
    await use(proxy);
    await proxy.close();
  },

  baseURL: ({ network }, use) => use(network.url),
});
