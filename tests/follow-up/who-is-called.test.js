import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../server/contract/time.ts';
import { APPLICANT } from '../support/api-client.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { CONSENT } from './outside.js';
import { MIDDAY, numbered, startScene } from './scene.js';
import { NOT_ANSWERED } from './vapi-stand-in.js';

const AT_NIGHT = { startsAt: '2027-03-02T23:00:00-05:00' };
const UNTIL_MORNING = 10 * HOUR + MINUTE;

describeOnEachDatabase('who is called, and when', ({ startApp }) => {
  test('a sync at 23:00 is called at 09:00', async () => {
    const { vapi, ...scene } = await startScene(startApp, {}, AT_NIGHT);
    const id = await scene.apply({ capturedAt: MIDDAY });
    expect(await scene.screening(id)).toMatchObject({
      state: 'queued',
      nextTryAt: '2027-03-03T14:00:00.000Z',
    });
    await scene.pass(9 * HOUR + 50 * MINUTE);
    expect(vapi.calls).toEqual([]);
    await scene.pass(10 * MINUTE);
    expect(vapi.calls).toHaveLength(1);
  });

  test('no call without consent, after a stop by link or in the desk, or after erasure', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp, {}, AT_NIGHT);
    const declined = await scene.apply({ ...numbered(1), callConsentText: '  ' });
    const byLink = await scene.apply(numbered(2));
    const byStaff = await scene.apply(numbered(3));
    const erased = await scene.apply(numbered(4));
    const rejected = await scene.apply(numbered(5));
    await scene.apply(numbered(6));

    await scene.useLink('stop-calls', numbered(2).email);
    await scene.act(`/records/${byStaff}/stop`, { isStopped: true }, 'PUT');
    await app.desk(`/applications/${erased}`, { method: 'DELETE' });
    await app.db
      .updateTable('applications')
      .set({ status: 'rejected' })
      .where('id', '=', rejected)
      .execute();
    await scene.pass(UNTIL_MORNING);

    expect(vapi.calls.map(({ customer }) => customer.number)).toEqual(['+12025550106']);
    expect(await scene.timeline(declined)).toContain(
      'No call: the applicant did not agree to one.',
    );
    expect(mail.to(numbered(1).email)[0].text).toContain('A person will be in touch.');
    expect((await scene.act(`/records/${byLink}/stop`, { isStopped: false }, 'PUT')).status).toBe(
      409,
    );
    expect(
      (await scene.act('/releases', { applicationIds: [declined, byLink, byStaff, erased] })).body,
    ).toEqual({ count: 0 });

    await scene.act(`/records/${byStaff}/stop`, { isStopped: false }, 'PUT');
    await scene.act('/releases', { applicationIds: [byStaff] });
    expect(vapi.calls.at(-1).customer.number).toBe('+12025550103');
  });

  test('a stop holds for the number, and only a newer consent lifts the applicant’s own', async () => {
    const { vapi, ...scene } = await startScene(startApp, {}, AT_NIGHT);
    await scene.apply();
    const twin = await scene.apply();
    await scene.useLink('stop-calls', APPLICANT.email);
    const victim = await scene.apply(numbered(1));
    await scene.act(`/records/${victim}/stop`, { isStopped: true }, 'PUT');
    await scene.useLink('stop-calls', numbered(1).email);
    await scene.pass(UNTIL_MORNING);
    await scene.apply(numbered(1));
    await scene.apply({ capturedAt: MIDDAY });
    expect(vapi.calls).toEqual([]);
    expect(await scene.screening(twin)).toMatchObject({
      state: 'not-called',
      stoppedBy: 'applicant',
    });

    await scene.apply();
    expect(vapi.calls).toHaveLength(1);
  });

  test('a stop that comes while the platform is being asked still prevents the call', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    vapi.onDial = () => [502, {}];
    const first = await scene.apply(numbered(1));
    vapi.beforeList = () =>
      app.desk(`/follow-up/records/${first + 1}/stop`, {
        method: 'PUT',
        json: { isStopped: true },
      });
    const second = await scene.apply(numbered(2));
    expect(await scene.screening(second)).toMatchObject({
      state: 'not-called',
      stoppedBy: 'staff',
    });
    expect(vapi.dialRequests()).toHaveLength(1);
  });

  test('kiosk and poster applications wait for release, and then for the event’s daytime', async () => {
    const { app, vapi, ...scene } = await startScene(
      startApp,
      {},
      { startsAt: '2027-03-02T10:00:00-05:00' },
    );
    const { eventId } = (
      await app.desk('/events', { json: { name: 'Test Fair', timeZone: 'America/Los_Angeles' } })
    ).body;
    const kiosk = await scene.apply({ ...numbered(1), tabletId: 'test-tablet', sequence: 1 });
    const poster = await scene.apply({ ...numbered(2), eventId });
    await scene.pass(DAY);
    expect(vapi.calls).toEqual([]);
    expect((await app.desk('/follow-up')).body.awaitingRelease).toMatchObject({
      total: 2,
      items: [
        { applicationId: kiosk, source: 'kiosk' },
        { applicationId: poster, source: 'poster', eventName: 'Test Fair' },
      ],
    });

    expect(
      (await scene.act('/releases', { applicationIds: [kiosk, poster, kiosk, 999] })).body,
    ).toEqual({ count: 2 });
    expect(vapi.calls).toHaveLength(1);
    await scene.pass(2 * HOUR);
    expect(vapi.calls).toHaveLength(2);
  });

  test('a foreign, premium or impossible number is left to a person', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    for (const phone of ['+44 20 7946 0000', '+1 876 555 0100', '+1 900 555 0100', '12345'])
      await scene.apply({ phone });
    expect(vapi.dialRequests()).toEqual([]);
    expect((await app.desk('/follow-up')).body.needingPerson.items.map(({ why }) => why)).toEqual([
      'The phone number is not one that can be dialled.',
      'The number is a premium-rate or service number.',
      'The number is outside the allowed countries (US).',
      'The number is outside the allowed countries (US).',
    ]);
  });

  test('a number has one conversation in 30 days, however it is spelled', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    await scene.apply();
    const meanwhile = await scene.apply({ phone: '(202) 555-0143' });
    await scene.finishCall();
    await scene.pass(29 * DAY);
    await scene.apply({ phone: '1.202.555.0143' });
    expect(vapi.calls).toHaveLength(1);
    expect((await scene.screening(meanwhile)).note).toBe(
      'This number has had a conversation in the last 30 days.',
    );
    await scene.pass(DAY + MINUTE);
    await scene.apply();
    expect(vapi.calls).toHaveLength(2);
  });

  test('nobody answers: one later try, then a person', async () => {
    const { vapi, receiver, ...scene } = await startScene(startApp);
    const id = await scene.apply();
    await scene.finishCall(NOT_ANSWERED);
    await scene.finishCall(NOT_ANSWERED);
    await scene.pass(HOUR);
    expect(vapi.calls).toHaveLength(1);
    await scene.pass(HOUR);
    await scene.finishCall({ ...NOT_ANSWERED, endedReason: 'voicemail' });
    await scene.pass(3 * DAY);
    expect(vapi.calls).toHaveLength(2);
    const outcome = { nextStep: 'person-reviews', reasons: ['Nobody answered the phone.'] };
    expect(await scene.screening(id)).toMatchObject(outcome);
    expect(receiver.ofType('screening.finished')).toMatchObject([{ data: { screening: outcome } }]);
  });

  test('two instances together keep to the lines and to the daily cap', async () => {
    const { app, vapi, ...scene } = await startScene(startApp, {
      CALL_LINES: '2',
      CALLS_PER_DAY: '3',
    });
    const other = await scene.addInstance();
    await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => [app, other][n % 2].apply({ ...CONSENT, ...numbered(n) })),
    );
    await scene.pass(MINUTE);
    expect(vapi.calls).toHaveLength(2);
    for (const call of vapi.calls.slice()) await scene.finishCall({}, call);
    await scene.pass(MINUTE);
    await scene.finishCall();
    await scene.pass(HOUR);
    expect(vapi.calls).toHaveLength(3);
    await scene.pass(DAY);
    expect(vapi.calls).toHaveLength(5);
  });

  test('pausing holds every call until staff resume', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    await scene.act('/pause', { isPaused: true }, 'PUT');
    await scene.apply();
    await scene.pass(HOUR);
    expect(vapi.calls).toEqual([]);
    await scene.act('/pause', { isPaused: false }, 'PUT');
    await scene.pass(MINUTE);
    expect(vapi.calls).toHaveLength(1);
  });
});
