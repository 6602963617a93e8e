import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { createEvent, openFair, tabletOf, uploadByLink } from '../../../tests/events/fair.js';
import { makePdf } from '../../../tests/support/documents.js';
import { countRows, describeOnEachDatabase } from '../../../tests/support/test-app.js';
import { readCvLink, signCvLink } from '../../contract/events/cv-link.ts';
import { referenceFor } from '../../contract/reference.ts';

const pdfs = await Promise.all(['A', 'B', 'C', 'D', 'E'].map((text) => makePdf(`CV ${text}`)));
const [first, second] = pdfs;

describeOnEachDatabase('a CV to follow', ({ startApp }) => {
  test('joins its application whether the phone or the tablet is first', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const upload = (key) => uploadByLink(app, tablet.linkFor(key), first, 'Zoë_履歴書.pdf');
    const orders = [
      (key) => upload(key).then(() => tablet.applyWithCvToFollow(key)),
      (key) => tablet.applyWithCvToFollow(key).then(() => upload(key)),
      (key) => Promise.all([upload(key), tablet.applyWithCvToFollow(key), upload(key)]),
    ];
    for (const send of orders) {
      const key = randomUUID();
      await send(key);
      const [application] = await app.applications();
      expect(application.cv.name).toBe('Zoë_履歴書.pdf');
      expect(await app.cvOf(application.applicationId)).toEqual(first);
      expect((await tablet.applyWithCvToFollow(key)).status).toBe(200);
      expect((await upload(key)).body).toEqual({ reference: referenceFor(key), isFurther: false });
    }
    expect(await countRows(app.db, 'cvs')).toBe(orders.length);
  });

  test('an invented link, or a file that is no CV, stores nothing', async () => {
    const app = await startApp();
    const { pairingCode, tablet } = await openFair(app);
    const neighbour = tabletOf(app);
    await neighbour.pair(pairingCode);
    const { key } = (await tablet.applyWithCvToFollow()).body;
    const link = tablet.linkFor(key);

    const invented = [
      signCvLink({ ...tablet.signer, secret: 'a guess' }, key),
      signCvLink({ ...tablet.signer, tabletNumber: 999 }, key),
      link.replace(key.replaceAll('-', ''), randomUUID().replaceAll('-', '')),
      link.slice(0, -1),
      neighbour.linkFor(key),
      '%00',
    ];
    for (const each of invented) expect((await uploadByLink(app, each, first)).status).toBe(404);
    expect((await uploadByLink(app, link, Buffer.from('Not a PDF.'))).status).toBe(415);
    expect(await countRows(app.db, 'cvs')).toBe(0);
    expect((await app.request(`/api/cv-links/${link}`)).body).toEqual({
      reference: referenceFor(key),
    });
  });

  test('the first file wins, and staff judge a few others', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const { key, applicationId } = (await tablet.applyWithCvToFollow()).body;
    const upload = (pdf) => uploadByLink(app, tablet.linkFor(key), pdf);
    const answers = [];
    for (const pdf of pdfs) answers.push((await upload(pdf)).body);

    const outcomes = answers.map(({ isFurther, code }) => isFurther ?? code);
    expect(outcomes).toEqual([false, true, true, true, 'conflict']);
    expect(await app.cvOf(applicationId)).toEqual(first);

    const [a, b] = (await app.desk(`/applications/${applicationId}/cvs`)).body.items;
    expect((await app.desk(`/cvs/${b.cvId}`)).body).toEqual(second);
    expect((await app.desk(`/cvs/${a.cvId}`, { method: 'DELETE' })).status).toBe(409);
    await app.desk(`/cvs/${b.cvId}/current`, { method: 'PUT' });
    expect(await app.cvOf(applicationId)).toEqual(second);

    expect((await app.desk(`/cvs/${a.cvId}`, { method: 'DELETE' })).status).toBe(204);
    expect((await upload(first)).body.message).toMatch(/staff removed this file/);
    expect((await upload(pdfs.at(-1))).status).toBe(200);

    await app.runner.drain();
    expect(await countRows(app.db, 'cv_texts')).toBe(4);
    expect(app.logged()).not.toMatch(/"level":(50|"error")/);
  });

  test('a link outlasts a new pairing, and a revocation once its application is in', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const { key } = (await tablet.applyWithCvToFollow()).body;
    const [delivered, undelivered] = [key, randomUUID()].map(tablet.linkFor);

    await tablet.revoke();
    expect((await uploadByLink(app, delivered, first)).status).toBe(200);
    expect((await uploadByLink(app, undelivered, first)).status).toBe(409);
    await tablet.pair((await createEvent(app)).pairingCode);
    expect((await uploadByLink(app, undelivered, first)).status).toBe(200);
  });

  test('after an erasure it is acknowledged and stores nothing', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const { key, applicationId } = (await tablet.applyWithCvToFollow()).body;
    for (const pdf of [first, second]) await uploadByLink(app, tablet.linkFor(key), pdf);
    await app.desk('/cvs/2', { method: 'DELETE' });
    await app.desk(`/applications/${applicationId}`, { method: 'DELETE' });

    const acknowledged = { status: 200, body: { isErased: true } };
    expect(await uploadByLink(app, tablet.linkFor(key), first)).toMatchObject(acknowledged);
    expect(await app.request(`/api/cv-links/${tablet.linkFor(key)}`)).toMatchObject(acknowledged);
    for (const table of ['cvs', 'cv_chunks', 'timeline', 'discarded_cvs']) {
      expect(await countRows(app.db, table), table).toBe(0);
    }
  });
});

test('links that tablets have shown keep their meaning in every release', () => {
  const key = '00112233-4455-4677-8899-aabbccddeeff';
  const link = 'v1-7-00112233445546778899aabbccddeeff-7ce99950501bdf01a46aebc71bc3b610';
  expect(signCvLink({ tabletNumber: 7, secret: 'made-up secret' }, key)).toBe(link);
  expect(readCvLink(link)).toEqual({ tabletNumber: 7, key });
});
