import { expect } from 'playwright/test';
import { createDevice } from '../support/device.js';
import { makePdf, sha256 } from '../support/documents.js';
import { isSubmission, startFaultProxy } from '../support/fault-proxy.js';
import { countEntries } from '../support/outbox-probe.js';

/** A real browser in kiosk mode, with a network of its own. */
export async function startTablet({ name, url, pairingCode, chance }, onEnd) {
  const network = await startFaultProxy(url);
  onEnd(() => network.close());
  const device = createDevice({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' });
  onEnd(device.dispose);
  let page;
  const press = (label) => page.getByRole('button', { name: label, exact: true }).click();

  async function open() {
    page = await device.open();
    page.setDefaultTimeout(60_000);
    await page.goto(`${network.url}/kiosk`);
  }

  async function restart() {
    await (chance.below(2) ? device.kill() : device.close());
    await open();
  }

  async function takeApplication(number) {
    const cv = await makePdf(`${name} ${number}`, { size: 20_000 + chance.below(400_000) });
    const person = { name: `${name} Tester ${number}`, sha256: sha256(cv) };
    await press('Apply now');
    await page.getByLabel('Name').fill(person.name);
    await page.getByLabel('Email').fill(`tester${number}@example.com`);
    await page.getByLabel('Phone').fill('202 555 0143');
    await page
      .getByLabel('Upload CV')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: cv });
    await press('Submit application');
    await page.getByText('Saved on this device').waitFor();
    return person;
  }

  await open();
  await page.getByLabel('Tablet name').fill(name);
  await page.getByLabel('Staff PIN').fill('2468');
  await page.getByLabel('Pairing code').fill(pairingCode);
  await page.getByLabel('Visitors may scan a CV').uncheck();
  await press('Start kiosk');
  await page.getByRole('button', { name: 'Apply now' }).waitFor();
  const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
  await expect.poll(() => page.evaluate(workerState), { timeout: 60_000 }).toBe('activated');
  // The evening before ends with the tablet switched off.
  await device.close();

  return {
    /** Gives everyone who was told "saved". A restart comes straight after such a word. */
    async workOffline(applications, restarts) {
      network.goOffline();
      await open();
      const numbers = Array.from({ length: applications }, (_, index) => index + 1);
      const restartAfter = chance.shuffled(numbers).slice(0, restarts);
      const people = [];
      for (const number of numbers) {
        people.push(await takeApplication(number));
        await (restartAfter.includes(number) ? restart() : press('Next applicant'));
      }
      return people;
    },

    async syncThrough(fault, timeout) {
      await device.close();
      network.fail(
        fault,
        (request) => isSubmission(request) && request.url === '/api/job-applications',
      );
      await open();
      await expect.poll(() => countEntries(page), { timeout, message: `${name}'s outbox` }).toBe(0);
    },
  };
}
