import { beforeEach, expect, test, vi } from 'vitest';
import { createIntake, draftOf, resetOutbox } from '../../tests/offline/outbox-rig.js';
import { read, write } from '../database.ts';
import { readTablet } from '../tablet.ts';
import { countOutbox, readOutbox } from './read-outbox.ts';
import { createSender } from './sender.ts';
import { discardEntry, saveAsNew, saveEntry } from './write-outbox.ts';

let intake;

beforeEach(async () => {
  await resetOutbox();
  intake = createIntake();
  vi.stubGlobal('fetch', (_path, request) => intake.receive(request));
});

async function correctTooLate() {
  const first = draftOf('Typo');
  await createSender().send(await saveEntry(first));
  await createSender().send(await saveEntry(draftOf('Corrected', { key: first.key })));
  return first.key;
}

test('applications and messages take a sequence number, and notes do not', async () => {
  const json = (path) => draftOf('B', { path, file: undefined });
  const drafts = [
    draftOf('A'),
    json('/api/notes'),
    json('/api/contact'),
    draftOf('C', { source: 'site' }),
  ];
  const saved = await Promise.all(drafts.map(saveEntry));
  const { tabletId } = await readTablet();
  expect(saved.map(({ encoding, fields }) => [encoding, fields.sequence, fields.tabletId])).toEqual(
    [
      ['multipart', 1, tabletId],
      ['json', undefined, tabletId],
      ['json', 2, tabletId],
      ['multipart', undefined, undefined],
    ],
  );
  expect(countOutbox(await readOutbox('kiosk'))).toMatchObject({ captured: 2, waiting: 2 });
});

test('a correction keeps its stamps and its place', async () => {
  const first = await saveEntry(draftOf('Typo'));
  vi.setSystemTime(Date.UTC(2040, 0));
  await saveEntry(draftOf('Next'));
  const corrected = await saveEntry(draftOf('Corrected', { key: first.key }));
  expect(corrected).toMatchObject({
    revision: 2,
    position: first.position,
    fields: { ...first.fields, name: 'Corrected' },
  });
});

test('delivery leaves no personal data on the device', async () => {
  await createSender().send(await saveEntry(draftOf('Private Person')));
  const everything = await read((transaction) =>
    Promise.all(
      [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).getAll()),
    ),
  );
  expect(JSON.stringify(everything)).not.toContain('Private');
  expect(everything.flat().filter((value) => value instanceof ArrayBuffer)).toEqual([]);
});

test('discarding a correction that came too late leaves the first version delivered', async () => {
  await discardEntry(await correctTooLate());
  expect(await readOutbox('kiosk')).toMatchObject({
    entries: [],
    delivered: [{ receipt: { applicationId: 1 }, stamps: { sequence: 1 } }],
  });
});

test('a correction that came too late can go as a new application', async () => {
  const entry = await saveAsNew(await correctTooLate());
  expect(entry.fields.sequence).toBe(2);
  await createSender().send(entry);
  expect([...intake.stored.values()].map(({ cv }) => cv)).toEqual([
    'CV of Typo',
    'CV of Corrected',
  ]);
  expect(countOutbox(await readOutbox('kiosk'))).toMatchObject({ captured: 2, delivered: 2 });
});

test.each([[null], ['text'], [{ key: 'another', fields: 7 }]])(
  'the stored value %j is listed as damaged, and on a tablet only for staff',
  async (value) => {
    await saveEntry(draftOf('Whole'));
    await write((transaction) => transaction.objectStore('entries').put(value, 'broken'));
    await createSender().sendNow();
    expect(intake.stored.size).toBe(1);
    expect((await readOutbox('site')).entries).toEqual([]);
    expect((await readOutbox('kiosk')).entries).toMatchObject([
      { key: 'broken', refusal: { code: 'damaged' } },
    ]);
  },
);

test('an entry in the first stored format is delivered, with what a later release added kept', async () => {
  const { key, file } = draftOf('Old');
  const entry = {
    format: 1,
    key,
    revision: 1,
    position: 1,
    source: 'site',
    path: '/api/job-applications',
    encoding: 'multipart',
    fields: { name: 'Old' },
    file: { field: 'cv', name: 'cv.pdf', size: file.bytes.byteLength },
    addedLater: true,
  };
  await write(async (transaction) => {
    await transaction.objectStore('entries').put(entry, key);
    await transaction.objectStore('files').put(file.bytes, key);
  });
  expect((await readOutbox('site')).entries).toEqual([entry]);
  await createSender().sendNow();
  expect(intake.stored.get(key)).toMatchObject({ name: 'Old', cv: 'CV of Old' });
});
