import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { joinAsOwner, OWNER } from '../../tests/desk/accounts.js';
import { APPLICANT } from '../../tests/support/api-client.js';
import { makePdf } from '../../tests/support/documents.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { applicationSchema, messageSchema } from '../contract/desk/inbox-records.ts';

const mark = (client, list, ids, status) =>
  client.desk(list, { method: 'PATCH', json: { ids, status } });
const rate = (client, id, rating) =>
  client.desk(`/applications/${id}/rating`, { method: 'PUT', json: { rating } });

describeOnEachDatabase('a record', ({ startApp }) => {
  it('shows its event, tablet, consent, both times, unknown fields and namesakes', async () => {
    const app = await startApp();
    const event = (await app.desk('/events', { json: { name: 'Test Fair', timeZone: 'UTC' } }))
      .body;
    const tablet = { tabletId: 'test-tablet', name: 'Test Tablet' };
    const { token } = (
      await app.request('/api/tablets/pair', { json: { ...tablet, code: event.pairingCode } })
    ).body;
    const capturedAt = '2026-03-01T10:00:00.000Z';
    const stamps = { tabletId: tablet.tabletId, sequence: 7, eventId: event.eventId, capturedAt };
    await app.apply(
      { ...stamps, cv: null, cvToFollow: 'true', callConsentText: 'Call me.', shift: 'Nights' },
      { token },
    );
    await app.contact({ email: APPLICANT.email.toUpperCase() });
    await app.apply({ email: 'other@example.com' });

    const { body } = await app.desk('/applications/1');
    expect(body).toMatchObject({
      event: { name: 'Test Fair' },
      tablet: { ...tablet, sequence: 7 },
      capturedAt,
      callConsent: { text: 'Call me.', at: capturedAt },
      unknownFields: { shift: 'Nights' },
      cv: null,
      sameEmail: [
        { kind: 'message', id: 2 },
        { kind: 'application', id: 1 },
      ],
    });
    expect(applicationSchema.parse(body)).toEqual(body);
    const message = (await app.desk('/messages/2')).body;
    expect(messageSchema.parse(message)).toEqual(message);
    for (const path of [
      '/applications/2',
      '/messages/1',
      '/applications/x',
      '/applications/1/cv',
    ]) {
      expect((await app.desk(path)).status, path).toBe(404);
    }
  });

  it('keeps who changed what, once each', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    await app.apply();
    await app.apply();
    const note = { key: randomUUID(), text: ' First line\r\nsecond\0 ' };

    expect((await mark(owner, '/applications', [1], 'interview')).body).toEqual({ changed: 1 });
    expect((await mark(owner, '/applications', [1, 2, 2, 99], 'interview')).body).toEqual({
      changed: 1,
    });
    for (const rating of [4, 4, null]) await rate(owner, 1, rating);
    await Promise.all([note, note].map((json) => owner.desk('/applications/1/notes', { json })));

    const { status, rating, notes, timeline } = (await owner.desk('/applications/1')).body;
    expect([status, rating]).toEqual(['interview', null]);
    expect(notes).toMatchObject([{ author: OWNER.name, text: 'First line\nsecond' }]);
    expect(
      timeline.filter(({ actor }) => actor === OWNER.name).map(({ summary }) => summary),
    ).toEqual(['Marked as interview.', 'Rated 4 of 5.', 'Rating cleared.', 'Note added.']);
  });

  it('refuses a change that makes no sense', async () => {
    const app = await startApp();
    await app.apply();
    await app.contact();
    const answers = await Promise.all([
      mark(app, '/applications', [], 'hired'),
      mark(app, '/applications', [2 ** 31], 'hired'),
      mark(app, '/messages', [2], 'hired'),
      rate(app, 1, 6),
      rate(app, 1, 2.5),
      app.desk('/messages/2/notes', { json: { text: ' \n ' } }),
    ]);

    expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'invalid'));
    expect((await rate(app, 2, 3)).status).toBe(404);
    expect((await mark(app, '/messages', [1, 2], 'answered')).body).toEqual({ changed: 1 });
  });

  it('leaves nothing behind when changes race an erasure on another instance', async () => {
    const one = await startApp();
    const two = await startApp(one.settings);
    const ids = [];
    while (ids.length < 8) ids.push((await one.apply()).body.applicationId);

    const answers = await Promise.all([
      ...ids.flatMap((id) => [
        rate(one, id, 3),
        one.desk(`/applications/${id}/notes`, { json: { text: 'A note.' } }),
      ]),
      two.desk('/erasures', { json: { email: APPLICANT.email } }),
      mark(one, '/applications', ids, 'hired'),
      mark(two, '/applications', ids.toReversed(), 'rejected'),
    ]);

    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    for (const table of ['applications', 'notes', 'timeline']) {
      expect(await countRows(one.db, table), table).toBe(0);
    }
  });

  it('opens a CV in the browser only if its content is a PDF', async () => {
    const app = await startApp();
    const pdf = await makePdf();
    const html = Buffer.from('<html><body><script>document.title = "ran"</script></body></html>');
    await app.apply({ cv: pdf, cvName: '<b>履歴書; x=.pdf' });
    await app.apply({ cv: html, cvName: 'cv.doc' });

    const viewed = await app.desk('/applications/1/cv/view');
    expect(viewed.body).toEqual(pdf);
    expect(Object.fromEntries(viewed.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': expect.stringMatching(/^inline; .*filename\*=UTF-8''.*%E5%B1%A5/),
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });

    expect((await app.desk('/applications/2/cv/view')).body.code).toBe('unsupported-cv');
    const downloaded = await app.desk('/applications/2/cv');
    expect(downloaded.body).toEqual(html);
    expect(Object.fromEntries(downloaded.headers)).toMatchObject({
      'content-type': 'application/msword',
      'content-disposition': expect.stringMatching(/^attachment; filename="?cv.doc/),
      'content-security-policy': expect.stringContaining('sandbox'),
    });
  });
});
