import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { joinAsOwner, OWNER } from '../../tests/desk/accounts.js';
import { FAIR, openFair, uploadByLink } from '../../tests/events/fair.js';
import { CONSENT } from '../../tests/follow-up/outside.js';
import { numbered, startScene } from '../../tests/follow-up/scene.js';
import { SUMMARY, TRANSCRIPT } from '../../tests/follow-up/vapi-stand-in.js';
import { makeDocx, sha256 } from '../../tests/support/documents.js';
import { describeOnEachDatabase, startApp } from '../../tests/support/test-app.js';
import english from '../contract/messages/en.ts';
import { MINUTE } from '../contract/time.ts';
import { cvsOf } from '../records/cvs.ts';

const EMAIL = numbered(1).email;
const MARKUP = '<script>alert(1)</script> & "co"';

async function ask(client, email = EMAIL) {
  const { status, body } = await client.desk('/access-requests', { json: { email } });
  expect(status).toBe(200);
  const files = unzipSync(body);
  const [html, json] = ['index.html', 'data.json'].map((name) => strFromU8(files[name]));
  return { files, html, json, ...JSON.parse(json) };
}

const keysIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
    ...(Array.isArray(value) ? [] : [key]),
    ...keysIn(inner),
  ]);

describeOnEachDatabase('an access request', ({ startApp }) => {
  test('gives a person all that is held on them, as text, and nothing of anyone else', async () => {
    const scene = await startScene(startApp);
    const { app } = scene;
    const owner = await joinAsOwner(app);
    const cv = makeDocx('Forklift licence');
    const typed = { name: `Test ${MARKUP}`, cv, cvName: '<b>.docx', shoeSize: '<i>44' };
    const id = await scene.apply({ ...numbered(1), ...typed });
    await scene.finishCall();
    await app.contact({ email: EMAIL.toUpperCase(), message: MARKUP });
    const other = await scene.apply({
      ...numbered(2),
      name: 'Test Bystander',
      cv: makeDocx('Bystander'),
    });
    await owner.desk(`/applications/${id}/notes`, { json: { text: 'Seemed keen.' } });
    await owner.desk(`/applications/${id}/rating`, { method: 'PUT', json: { rating: 4 } });
    const letter = { subject: 'Our news', body: 'About {{opening}}.', status: 'rejected' };
    await owner.desk('/emails', { json: { ids: [id, other], ...letter } });
    await scene.pass(MINUTE);
    await scene.useLink('erasure-request', EMAIL);

    const { files, html, json, records } = await ask(owner, ` ${EMAIL.toUpperCase()}`);

    expect(records).toMatchObject([
      {
        kind: 'application',
        name: typed.name,
        status: 'rejected',
        rating: 4,
        consent: { text: CONSENT.callConsentText },
        otherFields: [{ name: 'shoeSize', text: '<i>44' }],
        answers: [{ answer: 'yes', givenIn: 'call' }, {}, {}],
        cvs: [{ name: typed.cvName }],
        cvTexts: [{ text: expect.stringContaining('Forklift licence') }],
        screening: { outcome: 'book-interview', reasons: ['Every required answer was given.'] },
        calls: [{ summary: SUMMARY, transcript: TRANSCRIPT }],
        stops: [{ by: 'applicant' }],
        erasureRequestedAt: expect.any(String),
        letters: [{ subject: 'Our news', text: 'About the position.', state: 'sent' }],
        deliveries: expect.arrayContaining([
          { at: expect.any(String), text: 'The receipt email', state: 'done' },
        ]),
        sentTo: ['your webhook'],
        notes: [{ text: 'Seemed keen.' }],
      },
      { kind: 'message', message: MARKUP },
    ]);
    const [{ cvs, timeline }] = records;
    expect(new Set(timeline.map(({ by }) => by))).toEqual(
      new Set(['system', 'staff', 'applicant']),
    );
    expect(Object.keys(files)).toEqual([cvs[0].file, 'index.html', 'data.json']);
    expect(sha256(files[cvs[0].file])).toBe(sha256(cv));
    for (const words of [TRANSCRIPT, 'Book an interview', 'Seemed keen.', '&#60;script&#62;']) {
      expect(html).toContain(words);
    }
    expect(html).not.toMatch(/<(script|b|i)>/);
    expect(html + json).not.toMatch(
      new RegExp(`bystander|applicant2|${OWNER.name}|(owner|staff)@`, 'i'),
    );
    const unlabelled = keysIn(records).filter((key) => !(key in english.disclosure.labels));
    expect(new Set(unlabelled)).toEqual(new Set(['kind', 'reference']));

    expect((await app.desk('/audit?topic=data')).body.items).toMatchObject([
      {
        actor: OWNER.name,
        summary: 'Exported for an access request: application 1 and message 2.',
      },
    ]);
    const erased = await app.desk('/erasures', { json: { email: EMAIL } });
    expect(erased.body).toMatchObject({ applications: 1, messages: 1 });
    const after = await ask(app);
    expect([after.records, after.html]).toEqual([[], expect.stringContaining('We hold no')]);
    expect((await app.desk('/access-requests', { json: { email: '%' } })).status).toBe(400);
  });

  test('is in their language, and leaves out a file that may be the next visitor’s', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const key = randomUUID();
    await tablet.applyWithCvToFollow(key, { email: EMAIL, locale: 'de' });
    await uploadByLink(app, tablet.linkFor(key), makeDocx('Forklift'), 'mine.docx');
    await uploadByLink(app, tablet.linkFor(key), makeDocx('Bystander'), 'bystander.docx');
    await app.runner.drain();

    const { files, html, json, records } = await ask(app);
    expect(records).toMatchObject([
      { event: FAIR.name, cvs: [{ name: 'mine.docx' }, { leftOut: 'maybe-not-yours' }] },
    ]);
    expect(Object.keys(files)).toHaveLength(3);
    expect(html).toMatch(/lang="de"[^]*Ein Tablet am Stand[^]*könnte jemand anderem gehören/);
    expect(html + json).not.toMatch(/bystander/i);

    await app.db.deleteFrom('cv_chunks').execute();
    expect((await ask(app)).records[0].cvs[0]).toMatchObject({ leftOut: 'unreadable' });
  });
});

/** Tables that name a record, and that no feature's `discloses` has to read. */
const NEEDS_NO_PART = {
  answers: 'They come with the record',
  cvs: 'The archive lists them',
  cv_chunks: 'These are the files themselves',
  damaged_cvs: 'The archive says which file it could not read',
  note_revisions: 'It counts a tablet’s edits',
};

test('every table that names a record is read by some feature’s part', async () => {
  const app = await startApp();
  const { key } = (await app.apply()).body;
  const record = await app.services.records.find(app.db, 'application', key);
  const subject = { record, cvs: await cvsOf(app.db, key) };
  await app.runner.drain();
  const executed = vi.spyOn(app.db.getExecutor(), 'executeQuery');
  for (const { discloses } of app.features) await discloses?.(app.db, subject);
  const queries = executed.mock.calls.map(([{ sql }]) => sql).join();

  const keyed = (await app.db.introspection.getTables())
    .filter(({ columns }) =>
      columns.some(({ name }) => /^(submission|application|message|cv)_(key|id)$/.test(name)),
    )
    .map(({ name }) => name);
  expect(keyed).toEqual(expect.arrayContaining(['call_attempts', ...Object.keys(NEEDS_NO_PART)]));
  const isRead = (table) => queries.includes(`"${table}"`);
  expect(keyed.filter((table) => !isRead(table) && !NEEDS_NO_PART[table])).toEqual([]);
});
