import { readFileSync } from 'node:fs';
import { expect } from 'playwright/test';
import * as steps from '../kiosk/steps.js';
import { DRIVER } from '../openings/samples.js';
import { createDevice } from '../support/device.js';
import { sha256 } from '../support/documents.js';
import { isSubmission, faults, startFaultProxy } from '../support/fault-proxy.js';
import { dumpStorage } from './browser-storage.js';

const { applicant, button } = steps;

async function openDevice(server, onEnd) {
  const network = await startFaultProxy(server.url);
  onEnd(() => network.close());
  const device = createDevice({ baseURL: network.url });
  onEnd(device.dispose);
  return { network, page: await device.open() };
}

export async function recordSiteOutbox(server, onEnd) {
  const { network, page } = await openDevice(server, onEnd);
  network.fail(faults.drop, isSubmission);
  const person = applicant('Site');
  await page.goto('/find-work');
  await steps.fillIn(page, person);
  const cv = await steps.pickCv(page, person);
  await button(page, 'Start Chat').click();
  await page.getByText('Saved on this device').first().waitFor();
  return {
    storage: await page.evaluate(dumpStorage),
    waiting: [{ ...person, cv: { sha256: sha256(cv) } }],
  };
}

/** A paired tablet with one entry delivered and one of every kind waiting, and its rescue file. */
export async function recordKiosk(server, { pairingCode }, onEnd) {
  const { network, page } = await openDevice(server, onEnd);
  await steps.startKiosk(page, { code: pairingCode });
  await steps.waitForOfflineCache(page);
  await steps.beginApplication(page, applicant('Delivered'));
  await steps.pickCv(page, applicant('Delivered'));
  await steps.submit(page);
  await expect(page.getByText('has reached our team')).toBeVisible();
  await button(page, 'Next applicant').click();
  network.goOffline();

  const { cv, ...withFile } = await steps.applyWithFile(page, applicant('File'));
  await steps.beginApplication(page, applicant('Later'));
  await page.getByLabel('CV to follow').check();
  await page.getByRole('radio', { name: DRIVER.title }).check();
  await button(page, 'Next').click();
  for (const name of ['Yes', 'Early']) await page.getByRole('radio', { name }).check();
  await steps.submit(page);
  const cvLink = new URL(await page.getByText(/\/cv\//).innerText());
  await button(page, 'Next applicant').click();
  const message = { name: 'Kiosk Visitor', email: 'kiosk@example.com', message: 'Made up.' };
  await button(page, 'Leave a message').click();
  await steps.fillIn(page, message);
  await page.getByRole('textbox', { name: 'Message' }).fill(message.message);
  await steps.submit(page, 'Send Message');
  await button(page, 'Next applicant').click();

  const note = { rating: 4, text: 'A made-up note from the stand.' };
  await steps.openStaffPanel(page);
  await steps.addNote(page, withFile, note);
  await button(page, 'Save note').click();
  await button(page, 'Make a rescue file').click();
  const passphrase = await page.getByRole('code').innerText();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save part 1 of 1').click(),
  ]);

  return {
    storage: await page.evaluate(dumpStorage),
    rescueFile: readFileSync(await download.path()),
    facts: {
      pin: steps.PIN,
      passphrase,
      cvLink: cvLink.pathname + cvLink.hash,
      message,
      waiting: [
        { ...withFile, cv: { sha256: sha256(cv) }, notes: [note] },
        {
          ...applicant('Later'),
          cv: null,
          opening: { title: DRIVER.title },
          answers: [{ answer: 'yes' }, { answer: 'Early' }],
        },
      ],
    },
  };
}
