import { expect, test } from 'vitest';
import { setApplicationStatus } from '../../server/contract/desk/inbox.ts';
import { chooseCv, listCvs } from '../../server/contract/events/desk-cvs.ts';
import { APPLICANT, API_TOKEN, applicationForm } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { apiPathOf, numbered, startScene } from './scene.js';

const call = (app, { method, path }, { id, json }) =>
  app.request(path.replace(':id', id), { method: method.toUpperCase(), json, token: API_TOKEN });

describeOnEachDatabase('what the desk sets and lists', ({ startApp }) => {
  test('whoever no call or email takes further is listed, and the others can write', async () => {
    const { app, mail, ...scene } = await startScene(startApp);
    const mark = (ids, status) => call(app, setApplicationStatus, { json: { ids, status } });
    const lists = async () => (await app.desk('/follow-up')).body;
    const declined = await scene.apply({ ...numbered(1), callConsentText: '' });
    const bounced = await scene.apply(numbered(2));
    mail.unknownAddresses.push(numbered(2).email);
    await scene.finishCall();
    const shortlisted = await scene.apply(numbered(3));
    await mark([shortlisted], 'shortlisted');
    await scene.finishCall({ answers: ['no', 'yes', 'Today.'] });
    const foreign = await scene.apply({ phone: '+44 20 7946 0000', tabletId: 'test-tablet' });
    const callable = await scene.apply({ ...numbered(4), tabletId: 'test-tablet' });

    const { needingPerson, awaitingRelease } = await lists();
    expect(needingPerson.items.map(({ applicationId, why }) => [applicationId, why])).toEqual([
      [shortlisted, expect.stringContaining('Answered no')],
      [bounced, expect.stringContaining('invitation failed')],
    ]);
    expect(awaitingRelease.items.map((item) => item.applicationId)).toEqual([foreign, callable]);
    const inbox = async (query) =>
      (await app.desk(`/applications?${query}`)).body.items.map((item) => [
        item.applicationId,
        item.needsPerson,
      ]);
    expect(await inbox('queue=needs-person')).toEqual([
      [shortlisted, expect.stringContaining('Answered no')],
      [bounced, expect.stringContaining('invitation failed')],
    ]);
    expect(await inbox('queue=awaiting-release')).toContainEqual([callable, null]);
    expect(await inbox('outcome=book-interview')).toEqual([[bounced, expect.any(String)]]);
    expect((await app.desk(`/applications/${shortlisted}`)).body.outcome).toBe('person-reviews');
    const released = await scene.act('/releases', { applicationIds: [foreign, callable] });
    expect(released.body.count).toBe(2);
    for (const id of [declined, foreign]) expect((await scene.screening(id)).state).toBe('writing');
    expect(mail.to(APPLICANT.email).at(-1).subject).toMatch(/^A few questions/);
    await mark([declined, bounced, shortlisted, foreign], 'reviewed');
    expect((await lists()).needingPerson.total).toBe(0);
  });

  test('a stale brief is refused, and the rules read a better CV once it is chosen', async () => {
    const { app, mail, ...scene } = await startScene(startApp);
    const { body: brief } = await app.desk('/follow-up/brief');
    const save = async (cvWords, basedOn) =>
      (await scene.act('/brief', { ...brief, cvWords, basedOn }, 'PUT')).status;
    expect(await save(['first'], brief.revision)).toBe(200);
    expect(await save(['first'], brief.revision)).toBe(200);
    expect(await save(['stale'], brief.revision)).toBe(409);
    expect(await save(['forklift'])).toBe(200);

    const id = await scene.apply();
    await scene.finishCall();
    expect((await scene.screening(id)).reasons).toEqual(['The CV does not contain: forklift.']);
    await app.request(`${apiPathOf(ownLinkIn(mail.to(APPLICANT.email)[0]))}/cv`, {
      method: 'POST',
      body: await applicationForm({ cv: await makePdf('Forklift driver') }),
    });
    const { items } = (await call(app, listCvs, { id })).body;
    await call(app, chooseCv, { id: items.at(-1).cvId });
    await scene.pass(0);
    expect((await scene.screening(id)).reasons).toContain('The CV contains: forklift.');
  });

  test('calls keep to the calling days, by the applicant’s calendar', async () => {
    // A Friday evening in New York, and already Saturday in UTC.
    const { vapi, ...scene } = await startScene(
      startApp,
      {},
      { startsAt: '2026-12-25T19:30-05:00' },
    );
    const save = (skippedDates) =>
      scene.act(
        '/calling-days',
        { weekdays: ['Monday', 'Tuesday', 'Friday'], skippedDates },
        'PUT',
      );
    expect((await save(['02-30'])).status).toBe(400);
    await save(['12-25', '2026-12-28']);
    const id = await scene.apply();
    expect((await scene.screening(id)).nextTryAt).toBe('2026-12-29T14:00:00.000Z');
    await save(['2025-12-25']);
    expect(vapi.calls).toHaveLength(1);
  });
});
