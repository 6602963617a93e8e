import { makePdf } from '../support/documents.js';
import { expect } from './fixtures.js';

export const PIN = '246813';

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const heading = (within, name) => within.getByRole('heading', { name, exact: true });
export const rowOf = (page, card, text) =>
  page.getByRole('region', { name: card }).getByRole('listitem').filter({ hasText: text });

export function applicant(number) {
  return {
    name: `Test Applicant ${number}`,
    email: `applicant.${number.toLowerCase()}@example.com`,
    phone: '+1 202 555 0143',
  };
}

export async function createEvent(server, name = 'Spring Careers Fair') {
  const roles = ['Software engineer', 'Data analyst', 'Summer intern'];
  const { body } = await server.desk('/events', { json: { name, timeZone: 'UTC', roles } });
  return body;
}

/** The event's applications in full, in the order in which they were taken. */
export async function recordsUnder(server, eventId) {
  const { items } = (await server.desk(`/applications?event=${eventId}`)).body;
  const read = async ({ applicationId }) =>
    (await server.desk(`/applications/${applicationId}`)).body;
  const records = await Promise.all(items.map(read));
  return records.sort((a, b) => a.tablet.sequence - b.tablet.sequence);
}

export async function startKiosk(page, { origin = '', code = '', withReader = false } = {}) {
  await page.goto(`${origin}/kiosk`);
  await page.getByLabel('Tablet name').fill('Stand left');
  await page.getByLabel('Staff PIN').fill(PIN);
  await page.getByLabel('Pairing code').fill(code);
  await page.getByLabel('Visitors may scan a CV').setChecked(withReader);
  await button(page, 'Start kiosk').click();
  await expect(button(page, 'Apply now')).toBeVisible();
}

/** The worker stores the kiosk's page after all of its parts. */
export function waitForOfflineCache(page) {
  const isCached = async () =>
    navigator.serviceWorker.controller?.state === 'activated' &&
    Boolean(await caches.match('/kiosk/index.html', { ignoreSearch: true, ignoreVary: true }));
  return expect.poll(() => page.evaluate(isCached), { timeout: 60_000 }).toBe(true);
}

export async function fillIn(page, { name, email, phone }) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  if (phone) await page.getByLabel('Phone').fill(phone);
}

export async function beginApplication(page, person) {
  await button(page, 'Apply now').click();
  await fillIn(page, person);
}

/** Gives the bytes that were picked. */
export async function pickCv(page, { name }) {
  const buffer = await makePdf(`The made-up CV of ${name}.`);
  const file = { name: `${name}.pdf`, mimeType: 'application/pdf', buffer };
  await page.getByLabel('Upload CV').setInputFiles(file);
  return buffer;
}

/** Gives the reference on the thank-you screen. */
export async function submit(page, label = 'Submit application') {
  await button(page, label).click();
  await expect(heading(page, 'Thank you!')).toBeVisible();
  return page.getByRole('definition').innerText();
}

export async function applyWithFile(page, person) {
  await beginApplication(page, person);
  const cv = await pickCv(page, person);
  const reference = await submit(page);
  await button(page, 'Next applicant').click();
  return { ...person, cv, reference };
}

export async function enterPin(page, pin) {
  await page.getByLabel('Staff PIN').fill(pin);
  await button(page, 'Unlock').click();
}

export async function openStaffPanel(page, pin = PIN) {
  await button(page, 'Staff').click();
  await enterPin(page, pin);
  await expect(heading(page, 'Delivery')).toBeVisible();
}

export function expectCounts(page, { captured, delivered = 0, waiting = 0, parked = 0 }) {
  const counts = page.getByRole('region', { name: 'Delivery' }).getByRole('definition');
  return expect(counts).toHaveText([captured, delivered, waiting, parked].map(String));
}

export async function addNote(page, person, { rating, text }) {
  await rowOf(page, 'Recent applicants', person.name).getByRole('button', { name: 'note' }).click();
  await page.getByRole('radio', { name: `${rating} of 5` }).check();
  await page.getByLabel('Private note').fill(text);
}

/** Every piece of text that the app has stored in this browser. */
export function storedText(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [Object.entries(localStorage), Object.entries(sessionStorage), history.state];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        found.push(await result(database.transaction(store).objectStore(store).getAll()));
      }
      database.close();
    }
    return JSON.stringify(found, (_, value) => (value instanceof ArrayBuffer ? 'a file' : value));
  });
}
