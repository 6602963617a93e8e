import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { findProgram } from './scratch.js';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** A name for loopback that is not a secure context, like a tablet on plain HTTP. */
export const INSECURE_HOST = 'insecure.test';

/** CHROMIUM_PATH, else one that is installed, else Playwright's own; undefined if there is none. */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']) ||
    [MAC_CHROME, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** Nothing but loopback resolves, so no page or worker in a test can reach another host. */
export function chromiumOptions(moreArgs = []) {
  return {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      '--disable-gpu',
      '--disable-quic',
      '--use-fake-device-for-media-stream',
      ...moreArgs,
    ],
  };
}
