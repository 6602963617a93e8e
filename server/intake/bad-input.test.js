import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applicationForm, MESSAGE } from '../../tests/support/api-client.js';
import { readCvCorpus } from '../../tests/support/cv-corpus.js';
import { makePdf, sha256 } from '../../tests/support/documents.js';
import { encodedApplication, openPost } from '../../tests/support/raw-http.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { MAX_CV_BYTES } from '../contract/limits.ts';
import { APPLICATIONS_PATH, MESSAGES_PATH } from '../contract/paths.ts';

const refusal = (status, code, more) => ({ status, body: { code, ...more } });
const JSON_TYPE = { 'Content-Type': 'application/json' };

describeOnEachDatabase('bad input', ({ startApp }) => {
  test('names every wrong field at once', async () => {
    const app = await startApp();
    const wrong = {
      name: ' ',
      email: 'nobody',
      phone: '12',
      linkedin: 'ftp://x',
      cv: 'plain text',
    };

    const { status, body } = await app.apply(wrong);

    expect([status, body.code]).toEqual([400, 'invalid']);
    expect(Object.keys(body.fields)).toEqual(['name', 'email', 'phone', 'linkedin', 'cv']);
    for (const problem of Object.values(body.fields)) expect(body.message).toContain(problem);
    const message = await app.contact({ name: 7, email: null, message: '\n' });
    expect(Object.keys(message.body.fields)).toEqual(['name', 'email', 'message']);
    expect(await countRows(app.db, 'submissions')).toBe(0);
  });

  test('a CV is required, and judged by its content', async () => {
    const app = await startApp();
    const cvField = { fields: { cv: expect.any(String) } };
    expect(await app.apply({ cv: null })).toMatchObject(refusal(400, 'invalid', cvField));
    expect(await app.apply({ cv: null, cvToFollow: 'true' })).toMatchObject(
      refusal(400, 'invalid', cvField),
    );
    expect(await app.apply({ cv: null, cvToFollow: 'true', tabletId: 'unpaired' })).toMatchObject(
      refusal(401, 'unauthorized'),
    );
    expect(await app.apply({ cv: 'MZ' })).toMatchObject(refusal(415, 'unsupported-cv', cvField));
    expect(await app.apply({ cv: '' })).toMatchObject(refusal(415, 'unsupported-cv', cvField));
  });

  test('a request of the wrong shape is told what to send', async () => {
    const app = await startApp();
    const post = (path, body, headers) => app.request(path, { method: 'POST', body, headers });
    const withExtra = async (...part) => {
      const form = await applicationForm();
      form.append(...part);
      return post(APPLICATIONS_PATH, form);
    };

    const answers = [
      [await app.request(APPLICATIONS_PATH, { json: {} }), /multipart/],
      [await post(APPLICATIONS_PATH, 'x', { 'Content-Type': 'multipart/form-data' }), /boundary/],
      [await withExtra('name', 'Twice'), /Name must be one/],
      [await withExtra('cv', new Blob(['x']), 'second.pdf'), /one file only/],
      [await app.apply({ name: 'x'.repeat(200_000) }), /name is far too long/],
      [await app.apply({ cvSize: 'big' }), /cvSize/],
      [await app.apply({}, { key: 'not-a-uuid' }), /UUID/],
      [await post(MESSAGES_PATH, 'name=x'), /as JSON/],
      [await post(MESSAGES_PATH, '{name: 1}', JSON_TYPE), /valid JSON/],
      [await post(MESSAGES_PATH, '[]', JSON_TYPE), /JSON object/],
    ];

    for (const [answer, message] of answers) {
      expect(answer).toMatchObject(
        refusal(400, 'invalid', { message: expect.stringMatching(message) }),
      );
    }
  });

  test('a body that is empty or cut short gets no receipt and no final code', async () => {
    const app = await startApp();
    const key = randomUUID();
    const cv = await makePdf('Whole', { size: 3000 });
    const { body, headers } = await encodedApplication({ cv });
    const incomplete = refusal(400, 'incomplete-upload');

    for (const length of [0, 10, 150, body.length - 2000, body.length - 20]) {
      const cut = { method: 'POST', body: body.subarray(0, length), headers, key };
      expect(await app.request(APPLICATIONS_PATH, cut)).toMatchObject(incomplete);
    }
    for (const bytes of [null, '', cv.subarray(0, 2000)]) {
      expect(await app.apply({ cv: bytes, cvSize: cv.length }, { key })).toMatchObject(incomplete);
    }
    const json = JSON.stringify(MESSAGE);
    for (let length = 0; length < json.length; length++) {
      const cut = { method: 'POST', body: json.slice(0, length), headers: JSON_TYPE };
      expect(await app.request(MESSAGES_PATH, cut)).toMatchObject(incomplete);
    }

    expect((await app.apply({ cv, cvSize: cv.length }, { key })).status).toBe(201);
    expect(await app.cvOf(1)).toEqual(cv);
  });

  test('a client that vanishes mid-upload leaves nothing, and is no fault of ours', async () => {
    const app = await startApp();
    const { body, headers } = await encodedApplication({ cv: await makePdf('Cut', { size: 4e6 }) });
    const { outgoing } = openPost(app.url + APPLICATIONS_PATH, {
      ...headers,
      'Content-Length': body.length,
    });

    outgoing.write(body.subarray(0, 3e6), () => outgoing.destroy());

    await expect.poll(app.logged).toContain('"status":"cut"');
    expect((await app.apply()).body.applicationId).toBe(1);
    expect(app.logged()).not.toContain('"level":"error"');
  });

  test('an oversize upload is refused before a byte of it is sent', async () => {
    const app = await startApp();
    const { headers } = await encodedApplication();
    for (const [path, more] of [
      [APPLICATIONS_PATH, headers],
      [APPLICATIONS_PATH, { ...headers, Expect: '100-continue' }],
      [MESSAGES_PATH, JSON_TYPE],
    ]) {
      const { outgoing, answer } = openPost(app.url + path, { ...more, 'Content-Length': 5e7 });
      let wasAskedFor = false;
      outgoing.on('continue', () => (wasAskedFor = true));
      expect(await answer).toMatchObject(refusal(413, 'too-large'));
      expect(wasAskedFor).toBe(false);
      outgoing.destroy();
    }
  });

  test('a CV of exactly 20 MiB is stored, and one byte more is refused', async () => {
    const app = await startApp();
    const cv = await makePdf('Largest', { size: MAX_CV_BYTES });
    const { body, headers } = await encodedApplication({ cv });
    const { outgoing, answer } = openPost(app.url + APPLICATIONS_PATH, {
      ...headers,
      Expect: '100-continue',
    });
    outgoing.on('continue', () => outgoing.end(body));

    expect((await answer).status).toBe(201);
    expect(sha256(await app.cvOf(1))).toBe(sha256(cv));
    expect(await app.apply({ cv: Buffer.concat([cv], MAX_CV_BYTES + 1) })).toMatchObject(
      refusal(413, 'too-large'),
    );
  });

  test('unknown fields and odd stamps are kept up to a cap, and never refuse', async () => {
    const app = await startApp();
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`later${n}`, 'x']));
    await app.apply({
      capturedAt: 'yesterday',
      sequence: '1e99',
      huge: 'x'.repeat(20_000),
      ...many,
    });
    await app.apply({
      capturedAt: '1970-01-01T01:00:00+01:00',
      tabletId: 'tablet-1',
      sequence: '7',
    });

    const [odd, stamped] = await app.db
      .selectFrom('applications')
      .selectAll()
      .orderBy('id')
      .execute();
    const kept = JSON.parse(odd.unknown_fields);
    expect(kept).toMatchObject({ capturedAt: 'yesterday', sequence: '1e99', later0: 'x' });
    expect(Object.keys(kept)).toHaveLength(20);
    expect(stamped).toMatchObject({
      captured_at: '1970-01-01T00:00:00.000Z',
      tablet_id: 'tablet-1',
      sequence: 7,
      unknown_fields: null,
    });
    expect(Date.parse(stamped.received_at)).toBeGreaterThan(Date.parse('2026-01-01'));
  });

  test(
    'whatever is sent, the answer is a receipt or a refusal, and no record is partial',
    { tags: 'slow' },
    async () => {
      const app = await startApp({ RATE_LIMIT_PER_MINUTE: '0' });
      const names = fc.oneof(
        fc.constantFrom(
          'name',
          'email',
          'phone',
          'linkedin',
          'message',
          'role',
          'callConsentText',
          'capturedAt',
          'sequence',
          'eventId',
          'tabletId',
          'timeZone',
          'cvSize',
          'cvToFollow',
          '__proto__',
          'name[0]',
          'a[999999999]',
        ),
        fc.string({ unit: 'binary', maxLength: 8 }),
      );
      const texts = fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.constantFrom('\0', 'a\0b', '\ud800', '-1', '2147483648', '9999-12-31T23:59:59-23:59'),
      );
      const { body: whole, headers } = await encodedApplication();
      const damage = (edits) => {
        const body = Buffer.from(whole);
        for (const [at, byte] of edits) body[at % body.length] = byte;
        return app.request(APPLICATIONS_PATH, { method: 'POST', body, headers });
      };
      const requests = fc.oneof(
        fc.dictionary(names, texts, { maxKeys: 3 }).map((fields) => () => app.apply(fields)),
        texts.map((name) => () => app.apply({ cvName: `${name}.pdf` })),
        fc
          .dictionary(names, fc.oneof(texts, fc.jsonValue()), { maxKeys: 3 })
          .map((fields) => () => app.contact(fields)),
        fc
          .array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 })
          .map((edits) => () => damage(edits)),
      );
      let receipts = 0;

      await fc.assert(
        fc.asyncProperty(requests, async (send) => {
          const { status, body } = await send();
          expect([201, 400, 415], body.message).toContain(status);
          if (status === 201) receipts++;
        }),
        { numRuns: 400 },
      );

      const applications = await app.applications();
      expect(receipts).toBeGreaterThan(100);
      expect(applications.length + (await app.messages()).length).toBe(receipts);
      expect(await countRows(app.db, 'submissions')).toBe(receipts);
      for (const { applicationId, cv } of applications) {
        expect(sha256(await app.cvOf(applicationId))).toBe(cv.sha256);
      }
    },
  );

  test.skipIf(!process.env.CV_CORPUS)(
    'real documents are judged as their manifest says',
    async () => {
      const app = await startApp();
      for (const { name, bytes, isAccepted } of readCvCorpus()) {
        expect((await app.apply({ cv: bytes, cvName: name })).status, name).toBe(
          isAccepted ? 201 : 415,
        );
        const misnamed = await app.apply({ cv: bytes, cvName: 'cv.doc' });
        expect(misnamed.status, `${name} as .doc`).toBe(isAccepted ? 201 : 415);
      }
    },
  );
});
