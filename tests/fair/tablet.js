import { expect } from 'playwright/test';
import { waitForOfflineCache } from '../kiosk/steps.js';
import { DRIVER } from '../openings/samples.js';
import { createDevice } from '../support/device.js';
import { makePdf, sha256 } from '../support/documents.js';
import { isSubmission, startFaultProxy } from '../support/fault-proxy.js';
import { countEntries, hashOfLastFile } from '../support/outbox-probe.js';

/** A real browser in kiosk mode, with a network of its own. */
export async function startTablet({ name, url, pairingCode, chance }, onEnd) {
  const network = await startFaultProxy(url);
  onEnd(() => network.close());
  const device = createDevice({
    viewport: { width: 1024, height: 768 },
    reducedMotion: 'reduce',
    permissions: ['camera'],
  });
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

  const choose = (label) => page.getByRole('radio', { name: label }).check();

  async function pickCv(number) {
    const cv = await makePdf(`${name} ${number}`, { size: 20_000 + chance.below(400_000) });
    await page
      .getByLabel('Upload CV')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: cv });
    return sha256(cv);
  }

  async function photographCv() {
    await press('Photograph a paper CV');
    await press('Take photo');
    await press('Use this page');
  }

  /** Two in three apply for the opening and answer its questions. One in four has a paper CV. */
  async function takeApplication(number) {
    const person = { name: `${name} Tester ${number}`, answers: [], isOnPaper: number % 4 === 0 };
    await press('Apply now');
    await page.getByLabel('Name').fill(person.name);
    await page.getByLabel('Email').fill(`tester${number}@example.com`);
    await page.getByLabel('Phone').fill('202 555 0143');
    const picked = await (person.isOnPaper ? photographCv() : pickCv(number));
    if (number % 3 !== 0) {
      const [licence, shift] = [chance.below(2) ? 'Yes' : 'No', chance.below(2) ? 'Early' : 'Late'];
      Object.assign(person, { opening: DRIVER.title, answers: [licence.toLowerCase(), shift] });
      await choose(DRIVER.title);
      await press('Next');
      await choose(licence);
      await choose(shift);
    }
    await press('Submit application');
    await page.getByText('Saved on this device').waitFor();
    // The tablet made a photograph's PDF, so only its outbox knows the bytes.
    return { ...person, sha256: picked ?? (await hashOfLastFile(page)) };
  }

  await open();
  await page.getByLabel('Tablet name').fill(name);
  await page.getByLabel('Staff PIN').fill('2468');
  await page.getByLabel('Pairing code').fill(pairingCode);
  await page.getByLabel('Visitors may scan a CV').uncheck();
  await press('Start kiosk');
  await page.getByRole('button', { name: 'Apply now' }).waitFor();
  await waitForOfflineCache(page);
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
