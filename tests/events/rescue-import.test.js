/** @module-tag slow */
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importParts, inspectFiles } from '../../app/rescue/import-rescue.ts';
import { NOTES_PATH } from '../../server/contract/events/note.ts';
import { MESSAGES_PATH } from '../../server/contract/paths.ts';
import { API_TOKEN, MESSAGE } from '../support/api-client.js';
import { makePdf, sha256 } from '../support/documents.js';
import { countRows, describeOnEachDatabase } from '../support/test-app.js';
import { applicationEntry, jsonEntry, PASSPHRASE, rescueFiles } from './rescue-files.js';

const cv = await makePdf();

/** Gives `fetch` what a page in the desk has: its origin, and a member of staff's authority. */
function fetchAsTheDesk(app) {
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', (address, init) => {
    if (address.startsWith('/')) init.headers.set('Authorization', `Bearer ${API_TOKEN}`);
    return fetch(new URL(address, app.url), init);
  });
  onTestFinished(() => vi.unstubAllGlobals());
}

const FORM_FIELDS = ['name', 'email', 'message', 'text', 'rating', 'revision', 'applicationKey'];
const STAMPS = ['tabletId', 'sequence', 'eventId', 'capturedAt', 'cvToFollow', 'fromLaterRelease'];

const oddFields = fc.dictionary(
  fc.constantFrom(...FORM_FIELDS, ...STAMPS),
  fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.uuid()),
  { maxKeys: 2, noNullPrototype: true },
);

const anyEntry = fc
  .tuple(oddFields, fc.uuid(), fc.uint8Array(), fc.nat(5))
  .map(([fields, key, junk, kind]) =>
    [
      () => applicationEntry(fields, cv),
      () => applicationEntry(fields, Buffer.from(junk)),
      () => jsonEntry(MESSAGES_PATH, { ...MESSAGE, ...fields }),
      () => jsonEntry(NOTES_PATH, { applicationKey: key, revision: 1, text: 'Odd.', ...fields }),
      () => jsonEntry('/api/desk/erasures', { email: MESSAGE.email }),
      () => ({ ...applicationEntry(fields, cv), key: String(junk) }),
    ][kind](),
  );

describeOnEachDatabase('the rescue import', ({ startApp }) => {
  test('whatever a file holds, each entry arrives whole and once, or is refused', async () => {
    const app = await startApp({ RATE_LIMIT_PER_MINUTE: '0' });
    fetchAsTheDesk(app);
    const entries = fc.sample(anyEntry, 300);
    const inspection = await inspectFiles(
      await rescueFiles(entries, { partBytes: 40_000 }),
      PASSPHRASE,
    );
    async function importAll() {
      const results = [];
      for await (const { result } of importParts(inspection)) results.push(result);
      return results;
    }

    const results = await importAll();
    expect(results).toHaveLength(entries.length);
    expect(new Set(results)).toEqual(new Set(['arrived', 'refused']));
    expect(await importAll(), 'a second import').toEqual(results);

    const stored = entries.filter(
      ({ path }, at) => results[at] === 'arrived' && path !== NOTES_PATH,
    );
    const applications = await app.applications();
    expect(applications.length).toBeGreaterThan(20);
    expect(applications.length + (await app.messages()).length).toBe(stored.length);
    expect(await countRows(app.db, 'submissions')).toBe(stored.length);
    for (const { applicationId } of applications) {
      expect(sha256(await app.cvOf(applicationId))).toBe(sha256(cv));
    }
  });
});
