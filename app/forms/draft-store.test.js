import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '../../server/contract/time.ts';
import { draftOf, resetOutbox } from '../../tests/offline/outbox-rig.js';
import { read } from '../../sw/database.ts';
import { saveEntry } from '../../sw/outbox/write-outbox.ts';
import { updateTablet } from '../../sw/tablet.ts';
import { deleteOldDrafts, readDraft, writeDraft } from './draft-store.ts';

beforeEach(resetOutbox);

const draft = (key) => ({
  key,
  values: { name: 'Test Applicant', consent: true, answers: { shifts: ['early'] } },
  eventId: 7,
  file: { name: 'cv.pdf', bytes: new ArrayBuffer(3) },
});
const keep = (key) => writeDraft(key, draft(key), true);
const stored = async () =>
  (await read((transaction) => transaction.objectStore('device').getAllKeys())).filter((name) =>
    name.startsWith('draft'),
  );

test('a draft holds any values, and leaves the database at the version that 0.1.0 made', async () => {
  await keep('one');
  expect(await readDraft('one')).toMatchObject(draft('one'));
  const database = await openDB('hirebell');
  expect([database.version, await database.count('entries')]).toEqual([1, 0]);
  database.close();
});

test('saving an entry deletes its draft, and no other', async () => {
  await Promise.all([keep('one'), keep('two')]);
  await saveEntry(draftOf('Test Applicant', { key: 'one', source: 'site' }));
  expect(await stored()).toEqual(['draft:two', 'draft:two:file']);
});

test('a launch deletes drafts that are a day old, or a day ahead of the clock', async () => {
  const now = Date.now();
  for (const [key, age] of Object.entries({ old: DAY, ahead: -2 * DAY, fresh: 23 * HOUR })) {
    vi.setSystemTime(now - age);
    await keep(key);
  }
  vi.setSystemTime(now);
  expect(await readDraft('old')).toBeUndefined();
  await deleteOldDrafts();
  expect(await stored()).toEqual(['draft:fresh', 'draft:fresh:file']);
});

test('setting up a kiosk deletes every draft, and a kiosk keeps none', async () => {
  await keep('one');
  await updateTablet(() => ({ locked: true }));
  await keep('two');
  expect(await stored()).toEqual([]);
});
