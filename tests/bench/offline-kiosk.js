import { createDevice } from '../support/device.js';
import { makePdf } from '../support/documents.js';

/** Copies the one waiting entry under new keys: far quicker than typing hundreds in. */
function multiplyEntry(count) {
  const settled = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  return settled(indexedDB.open('hirebell')).then(async (database) => {
    const transaction = database.transaction(['entries', 'files'], 'readwrite');
    const [entries, files] = ['entries', 'files'].map((name) => transaction.objectStore(name));
    const [entry] = await settled(entries.getAll());
    const bytes = await settled(files.get(entry.key));
    for (let copy = 1; copy < count; copy++) {
      const key = crypto.randomUUID();
      entries.put({ ...entry, key }, key);
      files.put(bytes, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
  });
}

async function clearEntries() {
  const opening = indexedDB.open('hirebell');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(['entries', 'files'], 'readwrite');
  for (const name of transaction.objectStoreNames) transaction.objectStore(name).clear();
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}

/** A kiosk that is set up and cached. */
export async function startKiosk(url, onEnd) {
  const device = createDevice({ viewport: { width: 1024, height: 768 } });
  onEnd(device.dispose);
  const page = await device.open();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto(`${url}/kiosk`);
  await page.getByLabel('Tablet name').fill('Benchmark');
  await page.getByLabel('Staff PIN').fill('2468');
  // 0.1.0 has no such choice.
  for (const scanning of await page.getByLabel('Visitors may scan a CV').all()) {
    await scanning.uncheck();
  }
  await button('Start kiosk').click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  async function fillForm(cv) {
    await page.getByLabel('Name').fill('Test Applicant');
    await page.getByLabel('Email').fill('applicant@example.com');
    await page.getByLabel('Phone').fill('202 555 0143');
    await page
      .getByLabel('Upload CV')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: cv });
    await page.getByText('cv.pdf').waitFor();
  }

  /** With the network cut and the outbox empty, leaves this many CVs of 300 kB waiting. */
  async function queue(count) {
    await button('Apply now').click();
    await fillForm(await makePdf('Waiting', { size: 300_000 }));
    await button('Submit application').click();
    await button('Next applicant').click();
    await page.evaluate(multiplyEntry, count);
  }

  return { device, page, button, fillForm, queue, emptyOutbox: () => page.evaluate(clearEntries) };
}
