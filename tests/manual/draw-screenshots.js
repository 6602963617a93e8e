// `npm run screenshots`: uses the built product with made-up data, and redraws docs/images/
// and public/pictures/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from 'playwright/test';
import { previewHasInk, rowLink } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import * as steps from '../kiosk/steps.js';
import { createDevice } from '../support/device.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';
import { withCleanUp } from '../support/with-clean-up.js';
import { makeSampleCv } from './sample-cv.js';

const { applicant, button } = steps;
const SCREEN = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', locale: 'en-GB' };
const NUMBERS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven'];
const ROLES = ['Software engineer', 'Data analyst', 'Summer intern'];

async function draw(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  const path = join(PROJECT_ROOT, `docs/images/${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
}

/** A copy for Learn More. The bar at the top is cut off, since it holds the product's name. */
async function publish(name, barHeight) {
  const image = await loadImage(join(PROJECT_ROOT, `docs/images/${name}.png`));
  const canvas = createCanvas(1280, 700);
  canvas.getContext('2d').drawImage(image, 0, -barHeight);
  const path = join(PROJECT_ROOT, `public/pictures/${name}.webp`);
  writeFileSync(path, await canvas.encode('webp', 80));
}

async function fillInApplication(page, index) {
  const person = applicant(NUMBERS[index]);
  const role = ROLES[index % ROLES.length];
  await steps.beginApplication(page, person);
  await page.getByLabel(role).check();
  const buffer = await makeSampleCv(person, role);
  const file = { name: 'sample-cv.pdf', mimeType: 'application/pdf', buffer };
  await page.getByLabel('Upload CV').setInputFiles(file);
}

/** Takes a queue of applicants with no network, and then syncs. */
async function drawKiosk(page, network, code) {
  await steps.startKiosk(page, { code });
  await steps.waitForOfflineCache(page);
  network.goOffline();
  for (const index of NUMBERS.keys()) {
    await fillInApplication(page, index);
    if (index === 0) await draw(page, 'kiosk-form');
    await steps.submit(page);
    await expect(page.getByText('Saved on this device')).toBeVisible();
    if (index === 0) await draw(page, 'kiosk-saved');
    await button(page, 'Next applicant').click();
  }
  await steps.openStaffPanel(page);
  await steps.addNote(page, applicant('Five'), {
    rating: 4,
    text: 'A sample note from the stand.',
  });
  await button(page, 'Save note').click();
  network.restore();
  await button(page, 'Sync now').click();
  await page.getByText('Everything has reached the server.').waitFor();
}

async function drawDesk(page, server) {
  await server.desk('/applications', {
    method: 'PATCH',
    json: { ids: [2, 4], status: 'shortlisted' },
  });
  await signInAsOwner(page, server);
  await rowLink(page, applicant('Five').name).click();
  await expect.poll(() => previewHasInk(page), { timeout: 30_000 }).toBe(true);
  await draw(page, 'desk');
}

await withCleanUp(async (onEnd) => {
  const server = await startServer();
  onEnd(server.dispose);
  const network = await startFaultProxy(server.url);
  onEnd(() => network.close());
  function open(baseURL) {
    const device = createDevice({ ...SCREEN, baseURL });
    onEnd(device.dispose);
    return device.open();
  }

  const laptop = await open(server.url);
  await laptop.goto('/');
  await draw(laptop, 'home');
  const { pairingCode } = await steps.createEvent(server, 'Sample Careers Fair');
  await drawKiosk(await open(network.url), network, pairingCode);
  await drawDesk(laptop, server);
  await publish('kiosk-form', 90);
  await publish('desk', 52);
});
