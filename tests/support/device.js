import { chromium } from 'playwright';
import { chromiumOptions } from './chromium.js';
import { makeScratchFolder } from './scratch.js';

/**
 * A browser whose storage outlives it, as a phone's or a tablet's does. `open()` starts it and
 * gives a page; `close()` quits it; `kill()` ends it with no warning.
 */
export function createDevice({ onOpened, args, ...contextOptions } = {}) {
  const profile = makeScratchFolder('profile');
  const device = {
    context: undefined,

    async open(moreOptions) {
      device.context = await chromium.launchPersistentContext(profile.path, {
        ...chromiumOptions(args),
        ...contextOptions,
        ...moreOptions,
      });
      onOpened?.(device.context);
      return device.context.pages()[0];
    },

    async close() {
      await device.context?.close();
      device.context = undefined;
    },

    async kill() {
      const session = await device.context.browser().newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const closed = device.context.waitForEvent('close');
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await closed;
      await device.close();
    },

    dispose: () => device.close().finally(profile.remove),
  };
  return device;
}
