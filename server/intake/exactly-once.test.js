import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { makePdf, sha256 } from '../../tests/support/documents.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { referenceFor } from '../contract/reference.ts';
import { eraseKey } from '../records/erase.ts';

describeOnEachDatabase('a submission is stored exactly once', ({ startApp }) => {
  test('an application gets a receipt, and its CV comes back the same to the byte', async () => {
    const app = await startApp();
    const key = randomUUID();
    const cv = await makePdf('Large', { size: 2_500_000 });

    const { status, body } = await app.apply({ cv, cvName: 'Zoe\u0308_履歴書.pdf' }, { key });

    expect(status).toBe(201);
    expect(body).toEqual({
      applicationId: 1,
      key,
      reference: referenceFor(key),
      screeningUrl: expect.stringMatching(/^\/my-application\/1-/),
    });
    expect(await app.applications()).toMatchObject([
      { applicationId: 1, cv: { name: 'Zoë_履歴書.pdf', size: cv.length, sha256: sha256(cv) } },
    ]);
    const download = await app.desk('/applications/1/cv');
    expect(sha256(download.body)).toBe(sha256(cv));
    expect(download.headers.get('Content-Disposition')).toContain(
      `filename*=UTF-8''${encodeURIComponent('Zoë_履歴書.pdf')}`,
    );
  });

  test('twenty posts of one key, to two instances, make one row, CV, follow-up and number', async () => {
    const first = await startApp();
    const second = await startApp(first.settings);
    let followUps = 0;
    for (const app of [first, second]) app.features.push({ on: { received: () => followUps++ } });
    const key = randomUUID();
    // Two connections to one SQLite file in one thread would block each other.
    const apps = first.services.store.dialect === 'postgres' ? [first, second] : [first, first];

    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, index) => apps[index % 2].apply({}, { key })),
    );

    expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(19);
    expect(new Set(answers.map(({ body }) => JSON.stringify(body))).size).toBe(1);
    expect(await countRows(first.db, 'applications')).toBe(1);
    expect(await countRows(first.db, 'cvs')).toBe(1);
    expect(followUps).toBe(1);
  });

  test('a replay after a restart gets the first receipt, however its bytes differ', async () => {
    const before = await startApp();
    const key = randomUUID();
    const { body: receipt } = await before.apply({ name: 'Zoë Test' }, { key });
    await before.stop();

    const after = await startApp(before.settings);
    const respelled = { name: ' Zoe\u0308 Test ', cvName: 'renamed.exe', linkedin: 'no address' };
    expect(await after.apply(respelled, { key })).toMatchObject({ status: 200, body: receipt });
    expect(await after.apply(respelled, { key: key.toUpperCase() })).toMatchObject({
      status: 200,
      body: { ...receipt, key: key.toUpperCase() },
    });
  });

  test('a key sent again with other content is refused, with the first receipt', async () => {
    const app = await startApp();
    const key = randomUUID();
    const { screeningUrl: _link, ...receipt } = (await app.apply({}, { key })).body;

    const answers = [
      await app.apply({ name: 'Another Tester' }, { key }),
      await app.apply({ email: 'not an email' }, { key }),
      await app.apply({ phone: '55555' }, { key }),
      await app.apply({ cv: await makePdf('Another') }, { key }),
      await app.contact({}, { key }),
    ];

    for (const answer of answers) {
      expect(answer).toMatchObject({ status: 422, body: { code: 'key-reused', receipt } });
    }
    expect(await countRows(app.db, 'submissions')).toBe(1);
  });

  test('a message is stored once for its key, and each time without one', async () => {
    const app = await startApp();
    const key = randomUUID();
    const first = await app.contact({}, { key });
    expect(first).toMatchObject({ status: 201, body: { messageId: 1, key } });
    expect(await app.contact({}, { key })).toMatchObject({ status: 200, body: first.body });
    for (const message of ['Changed', '']) {
      expect(await app.contact({ message }, { key })).toMatchObject({
        status: 422,
        body: { code: 'key-reused', receipt: first.body },
      });
    }

    await app.contact();
    await app.contact();
    expect(await app.messages()).toHaveLength(3);
  });

  test('an erased key is acknowledged and stores nothing', async () => {
    const app = await startApp();
    const key = randomUUID();
    const { screeningUrl: _link, ...receipt } = (await app.apply({}, { key })).body;
    await app.services.store.transaction((trx) => eraseKey(app.services, trx, key));

    for (const fields of [{}, { name: 'Corrected Tester' }, { email: 'not an email' }]) {
      expect(await app.apply(fields, { key })).toMatchObject({ status: 200, body: receipt });
    }
    for (const table of ['applications', 'cvs', 'cv_chunks', 'timeline']) {
      expect(await countRows(app.db, table)).toBe(0);
    }
  });

  test('a fault in the last step leaves nothing behind, and the replay succeeds', async () => {
    const app = await startApp();
    const key = randomUUID();
    app.features.push({ on: { received: () => Promise.reject(new Error('Test Applicant')) } });

    expect(await app.apply({}, { key })).toMatchObject({ status: 500, body: { code: 'internal' } });
    for (const table of ['submissions', 'applications', 'cvs', 'cv_chunks', 'timeline', 'jobs']) {
      expect(await countRows(app.db, table)).toBe(0);
    }
    expect(app.logged()).toContain('request failed');
    expect(app.logged()).not.toContain('Test Applicant');

    app.features.pop();
    expect((await app.apply({}, { key })).status).toBe(201);
  });
});
