import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { findProgram } from './scratch.js';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** A name for loopback that is not a secure context, like a tablet on plain HTTP. */
export const INSECURE_HOST = 'insecure.test';

const DISABLED_FEATURES = [
  // Pages of the browser's own, which cost over a second of CPU in every new window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Only the last `--disable-features` counts, so Playwright's choices are repeated here.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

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
      `--disable-features=${DISABLED_FEATURES.join()}`,
      '--disable-gpu',
      '--disable-quic',
      '--use-fake-device-for-media-stream',
      ...moreArgs,
    ],
  };
}
