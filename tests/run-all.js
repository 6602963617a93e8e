// node tests/run-all.js TIER...: makes sure of a browser, then runs Vitest and Playwright.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './support/chromium.js';
import { findProgram } from './support/scratch.js';

// Every test is in exactly one tier.
const TIERS = {
  main: ['npx vitest run', 'npx playwright test --grep @main'],
  extra: ['npx vitest run --mode extra', 'npx playwright test --grep-invert @main'],
};

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function getChromium() {
  if (process.getuid?.() === 0 && findProgram(['apt-get'])) {
    console.log('No Chromium was found. Installing the system package.');
    succeeds('apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy chromium');
  }
  if (findChromium()) return;
  console.log("No Chromium was found. Downloading Playwright's.");
  succeeds('npx playwright install --no-shell chromium');
}

if (!findChromium()) getChromium();
if (!existsSync(findChromium() ?? '')) {
  console.error(`The browser tests need Chromium, and none was found. Do one of these:
  sudo apt-get install chromium
  npx playwright install --with-deps chromium
  CHROMIUM_PATH=/path/to/chrome npm test`);
  process.exit(1);
}

const commands = process.argv.slice(2).flatMap((tier) => TIERS[tier]);
const failed = commands.filter((command) => !succeeds(command));
for (const command of failed) console.error(`Failed: ${command}`);
process.exit(failed.length > 0 ? 1 : 0);
