import { APPLICANT, MESSAGE } from '../support/api-client.js';
import { makePdf, sha256 } from '../support/documents.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { expect, FAILED_REQUEST, test as base } from '../support/fixtures.js';

export { expect };

/** `page` reaches the server through `network`. */
export const test = base.extend({
  network: async ({ server, consoleErrors }, use) => {
    consoleErrors.allow(FAILED_REQUEST, /fetching the script/);
    const network = await startFaultProxy(server.url);
    await use(network);
    await network.close();
  },
  baseURL: ({ network }, use) => use(network.url),
});

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const savedHeading = (page) => heading(page, 'Saved on this device');
export const thanks = (page) => heading(page, 'Thanks for submitting!');
export const noticeRow = (page, text) => page.getByRole('listitem').filter({ hasText: text });

export async function openForm(page, url = '/find-work') {
  await page.goto(url);
  await expect(page.locator('form:not([data-prerendered])')).toBeVisible();
}

export const pickCv = (page, buffer, name = 'cv.pdf') =>
  field(page, 'Upload CV').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

export async function fillDetails(page, name = APPLICANT.name) {
  await field(page, 'Name').fill(name);
  await field(page, 'Email').fill(APPLICANT.email);
  await field(page, 'Phone').fill(APPLICANT.phone);
}

/** Gives what the server should end up with. */
export async function fillApplication(page, { name = APPLICANT.name, cvName, size } = {}) {
  const cv = await makePdf(`CV of ${name}`, { size });
  await fillDetails(page, name);
  await pickCv(page, cv, cvName);
  return { name, cv };
}

export async function apply(page, options) {
  const application = await fillApplication(page, options);
  await button(page, 'Start Chat').click();
  return application;
}

export async function sendMessage(page, name = MESSAGE.name) {
  await field(page, 'Name').fill(name);
  await field(page, 'Email').fill(MESSAGE.email);
  await field(page, 'Message').fill(MESSAGE.message);
  await button(page, 'Send Message').click();
}

/** The server holds these applications and no other, each with its CV to the byte. */
export async function expectArrived(server, ...expected) {
  const describe = (name, cv) => `${name} ${sha256(cv)}`;
  async function stored() {
    const applications = await server.applications();
    const found = applications.map(async (one) =>
      describe(one.name, await server.cvOf(one.applicationId)),
    );
    return (await Promise.all(found)).sort((a, b) => a.localeCompare(b));
  }
  await expect
    .poll(stored, { timeout: 60_000 })
    .toEqual(expected.map(({ name, cv }) => describe(name, cv)).sort((a, b) => a.localeCompare(b)));
}

/** The site's pages, in the language of the open one. */
export const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export async function cachedPaths(page) {
  const urls = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => url);
  });
  return urls.map((url) => new URL(url).pathname);
}

export const withoutBackgroundSync = (context) =>
  context.addInitScript(() => delete globalThis.ServiceWorkerRegistration?.prototype.sync);

/** One call on one of the outbox's stores, from outside the product. */
export function inStore(page, store, method, ...args) {
  return page.evaluate(
    ([storeName, methodName, values]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('hirebell');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(storeName, 'readwrite');
          const request = transaction.objectStore(storeName)[methodName](...values);
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = () => reject(transaction.error);
          opening.result.close();
        };
      }),
    [store, method, args],
  );
}

/** Leaves the app first: an open page that saw the lock would cut short the test's next `goto`. */
export async function lockAsKiosk(page) {
  await page.goto(new URL('/api/health', page.url()).href);
  const tablet = { format: 1, tabletId: crypto.randomUUID(), locked: true };
  await inStore(page, 'device', 'put', tablet, 'tablet');
}
