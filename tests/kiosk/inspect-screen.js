import { join } from 'node:path';
import { expect, expectNoAxeViolation } from '../support/fixtures.js';
import { LANDSCAPE, PORTRAIT } from './fixtures.js';

const SMALLEST_TARGET = 48;

function findFaults(smallest) {
  const tooSmall = [...document.querySelectorAll('button, input, select, textarea')]
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < smallest;
    })
    .map((control) => `too small: ${control.outerHTML}`);
  const links = [...document.links].map((link) => `leads out: ${link.href}`);
  const overflow = document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : [];
  return [...tooSmall, ...links, ...overflow];
}

/**
 * What every screen owes: no axe violation, and in both orientations large targets, no link and
 * no sideways scrolling. With KIOSK_SCREENSHOTS naming a folder, it saves a picture of each.
 */
export async function inspectScreen(page, name) {
  const folder = process.env.KIOSK_SCREENSHOTS;
  await expectNoAxeViolation(page);
  for (const [orientation, size] of Object.entries({ landscape: LANDSCAPE, portrait: PORTRAIT })) {
    await page.setViewportSize(size);
    if (folder) {
      await page.screenshot({ path: join(folder, `${name}-${orientation}.png`), fullPage: true });
    }
    expect(await page.evaluate(findFaults, SMALLEST_TARGET), `${name}, ${orientation}`).toEqual([]);
  }
}
