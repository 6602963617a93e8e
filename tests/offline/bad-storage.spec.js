import { faults, isSubmission } from '../support/fault-proxy.js';
import {
  apply,
  button,
  expect,
  expectArrived,
  field,
  inStore,
  openForm,
  savedHeading,
  test,
  thanks,
} from './visitor.js';

test.use({ serviceWorkers: 'block' });

test('storage that refuses Blobs and loses its connection still saves, once', async ({
  page,
  network,
  server,
}) => {
  await page.addInitScript(() => {
    const holdsBlob = (value) =>
      value instanceof Blob || (value instanceof Object && Object.values(value).some(holdsBlob));
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (value, key) {
      if (holdsBlob(value)) throw new DOMException('No Blobs here.', 'UnknownError');
      return put.call(this, value, key);
    };
    const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (stores, mode, options) {
      if (options?.durability === 'strict' && !window.connectionWasLost) {
        window.connectionWasLost = true;
        this.close();
      }
      return begin.call(this, stores, mode, options);
    };
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  network.fail(faults.drop, isSubmission);
  const applications = [];
  for (const name of ['Test One', 'Test Two']) {
    await openForm(page);
    applications.push(await apply(page, { name }));
    await expect(page.getByText('Your reference')).toBeVisible();
    expect(await page.evaluate(() => [window.connectionWasLost, window.askedToPersist])).toEqual([
      true,
      true,
    ]);
  }
  expect(await inStore(page, 'entries', 'count')).toBe(2);

  network.restore();
  await expectArrived(server, ...applications);
});

test('with a full disk and no network, nothing says saved and nothing is lost', async ({
  newDevice,
  network,
  server,
}) => {
  const device = newDevice({ baseURL: network.url, serviceWorkers: 'block' });
  const page = await device.open();
  const session = await device.context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: network.url,
    quotaSize: 1_000_000,
  });
  network.fail(faults.drop, isSubmission);
  await openForm(page);
  const earlier = await apply(page, { name: 'Test One' });
  await expect(savedHeading(page)).toBeVisible();

  await openForm(page);
  const later = await apply(page, { name: 'Test Two', size: 4_000_000 });
  await expect(page.getByText('Submission Failed')).toBeVisible();
  await expect(page.getByText(/not saved.*storage is full/).first()).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Test Two');
  expect(await inStore(page, 'entries', 'count')).toBe(1);

  network.restore();
  await button(page, 'Start Chat').click();
  await expect(thanks(page)).toBeVisible();
  await expectArrived(server, earlier, later);
});

for (const [name, breakStorage] of Object.entries({
  'never answers': () =>
    (indexedDB.open = () =>
      Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })),
  'is missing': () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
})) {
  test(`where storage ${name}, the application is sent directly`, async ({ page, server }) => {
    await page.addInitScript(breakStorage);
    await openForm(page);
    const application = await apply(page);
    await expect(thanks(page)).toBeVisible();
    await expectArrived(server, application);
  });
}
