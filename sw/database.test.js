import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';

const page = new EventTarget();
vi.stubGlobal('document', {});
vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
const { read, write } = await import('./database.ts');

const lastPosition = (transaction) => transaction.objectStore('device').get('lastPosition');

test('a page put to sleep in mid-write blocks no other page, and writes when it wakes', async () => {
  await read(lastPosition);
  const otherPage = await openDB('hirebell');
  let runs = 0;
  const writing = write(async (transaction) => {
    await transaction.objectStore('device').put(7, 'lastPosition');
    if (++runs === 1) page.dispatchEvent(new Event('pagehide'));
  });
  await expect.poll(() => runs).toBe(1);
  expect(await otherPage.get('device', 'lastPosition')).toBeUndefined();
  expect(runs).toBe(1);

  page.dispatchEvent(new Event('pageshow'));
  await writing;
  expect(await otherPage.get('device', 'lastPosition')).toBe(7);
  otherPage.close();
});

test('a later release can upgrade the database, and this one carries on with it', async () => {
  await write((transaction) => transaction.objectStore('device').put(8, 'lastPosition'));
  const later = await openDB('hirebell', 2, {
    upgrade: (database) => database.createObjectStore('added'),
  });
  later.close();
  expect(await read(lastPosition)).toBe(8);
});
