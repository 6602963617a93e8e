import { expect, it } from 'vitest';
import { APPLICANT, MESSAGE } from '../../tests/support/api-client.js';
import { makePdf, sha256 } from '../../tests/support/documents.js';
import { insertApplications } from '../../tests/support/insert-applications.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { MAX_SAME_EMAIL } from '../contract/desk/inbox-records.ts';
import { listApplications, listMessages, MAX_TOTAL } from '../contract/desk/inbox.ts';

describeOnEachDatabase('the lists', ({ startApp }) => {
  it('give each item as the contract describes it', async () => {
    const app = await startApp();
    const cv = await makePdf();
    const { applicationId, reference } = (await app.apply({ cv, cvName: 'Résumé.pdf' })).body;
    const { messageId } = (await app.contact()).body;
    const applications = (await app.desk('/applications')).body;
    const messages = (await app.desk('/messages')).body;

    expect(applications).toMatchObject({ total: 1, totalIsExact: true, next: null });
    expect(applications.items).toMatchObject([
      {
        ...APPLICANT,
        applicationId,
        reference,
        linkedin: null,
        status: 'new',
        cv: { name: 'Résumé.pdf', size: cv.length, sha256: sha256(cv) },
      },
    ]);
    expect(messages.items).toMatchObject([{ ...MESSAGE, messageId }]);
    expect(listApplications.responses[200].schema.parse(applications)).toEqual(applications);
    expect(listMessages.responses[200].schema.parse(messages)).toEqual(messages);
  });

  it('page from the newest, with no repeat or gap while more arrive', async () => {
    const app = await startApp();
    for (const name of ['One', 'Two', 'Three', 'Four']) await app.contact({ name });

    const first = (await app.desk('/messages?limit=2')).body;
    await app.contact({ name: 'Late' });
    const second = (await app.desk(`/messages?limit=2&cursor=${first.next}`)).body;

    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual([
      'Four',
      'Three',
      'Two',
      'One',
    ]);
    expect([first.total, second.total, second.next]).toEqual([4, 5, null]);
  });

  it('filter by status, event, dates, email, numbers and words, alone and together', async () => {
    const app = await startApp({}, { startsAt: '2026-03-01T23:30:00Z' });
    const { eventId } = (
      await app.desk('/events', { json: { name: 'Test Fair', timeZone: 'UTC' } })
    ).body;
    await app.apply({ name: 'Early', email: 'Twice@Example.com' });
    app.clock.set('2026-03-02T00:30:00Z');
    await app.desk('/applications', { method: 'PATCH', json: { ids: [1], status: 'hired' } });
    await app.apply({ name: 'Middle', eventId }, { token: app.settings.API_TOKEN });
    app.clock.set('2026-03-03T12:00:00Z');
    await app.apply({ name: 'Late', email: 'twice@example.com' });

    for (const [query, names] of Object.entries({
      'status=hired': ['Early'],
      [`event=${eventId}`]: ['Middle'],
      'from=2026-03-02': ['Late', 'Middle'],
      'to=2026-03-02': ['Middle', 'Early'],
      'from=2026-03-02T00:00:00%2B01:00&to=2026-03-02T01:00:00%2B01:00': ['Early'],
      'email=TWICE@example.com': ['Late', 'Early'],
      'ids=1,2,99': ['Middle', 'Early'],
      'q=twice&status=new': ['Late'],
      'q=%20&status=&event=': ['Late', 'Middle', 'Early'],
      'event=999': [],
    })) {
      const { items, total } = (await app.desk(`/applications?${query}`)).body;
      expect([items.map(({ name }) => name), total], query).toEqual([names, names.length]);
    }
    expect((await app.applications()).map((item) => item.sameEmailCount)).toEqual([2, 1, 2]);
    expect((await app.desk('/overview')).body).toEqual({
      newApplications: 2,
      newMessages: 0,
      events: [{ eventId, name: 'Test Fair' }],
    });
  });

  it('name the filter that is wrong', async () => {
    const app = await startApp();
    for (const query of [
      'limit=501',
      'limit=0',
      'cursor=x',
      'cursor=99999999999',
      'status=answered',
      'status=new&status=hired',
      'event=1.5',
      'from=2026-02-30',
      'to=yesterday',
      'ids=1,,2',
      `q=${'a'.repeat(301)}`,
    ]) {
      const { status, body } = await app.desk(`/applications?${query}`);
      expect(status, query).toBe(400);
      expect(Object.keys(body.fields)[0], query).toContain(query.split('=')[0]);
    }
    expect((await app.desk('/applications?q=%00&email=a%00')).status).toBe(200);
  });

  it('stop counting at a limit', async () => {
    const app = await startApp();
    await insertApplications(app.db, MAX_TOTAL);
    expect((await app.desk('/applications')).body).toMatchObject({
      total: MAX_TOTAL,
      totalIsExact: true,
    });

    await insertApplications(app.db, 1, MAX_TOTAL + 1);
    const { items, ...page } = (await app.desk('/applications')).body;
    expect(page).toMatchObject({ total: MAX_TOTAL, totalIsExact: false });
    expect(items[0].sameEmailCount).toBe(MAX_SAME_EMAIL);
  });
});
