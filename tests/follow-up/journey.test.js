import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../server/contract/time.ts';
import { APPLICANT } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { countRows, describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { CONSENT, downAddressFor, STAFF } from './outside.js';
import { apiPathOf, numbered, startScene } from './scene.js';
import { endCall, GOOD_ANSWERS, sendReport, SUMMARY, TRANSCRIPT } from './vapi-stand-in.js';

describeOnEachDatabase('from application to next step', ({ startApp }) => {
  test('an applicant is phoned, invited by email, and the ATS hears of both', async () => {
    const { app, vapi, mail, receiver, ...scene } = await startScene(startApp, {
      COMPANY_NAME: 'Example Works',
    });
    const { consentText } = (await app.request('/api/config')).body.calling;
    expect(consentText).toMatch(/Example Works.*voice is an AI/);

    const cv = await makePdf();
    const id = await scene.apply({ cv, callConsentText: consentText });
    expect(vapi.calls).toMatchObject([{ customer: { number: '+12025550143' } }]);
    const { firstMessage, artifactPlan } = vapi.calls[0].assistant;
    expect(firstMessage).toMatch(/^Hello Test, I am an AI recruiter calling from Example Works/);
    expect(artifactPlan.recordingEnabled).toBe(false);

    await scene.finishCall();
    const { reference } = (await app.applications())[0];
    expect(mail.to(APPLICANT.email).map(({ subject }) => subject)).toEqual([
      `We have your application (${reference})`,
      `Let us book your interview (${reference})`,
    ]);
    expect(mail.to(STAFF)).toMatchObject([{ subject: '1 new application' }]);

    const fields = {
      ...APPLICANT,
      applicationId: id,
      reference,
      callConsent: { text: consentText },
    };
    const answers = GOOD_ANSWERS.map((answer) => ({ answer }));
    expect(receiver.events).toMatchObject([
      { type: 'application.received', data: fields },
      {
        type: 'screening.finished',
        data: {
          ...fields,
          screening: {
            nextStep: 'book-interview',
            summary: SUMMARY,
            transcript: TRANSCRIPT,
            answers,
          },
        },
      },
    ]);
    expect((await app.request(new URL(receiver.events[0].data.cv.url).pathname)).body).toEqual(cv);

    expect(await scene.timeline(id)).toEqual(
      expect.arrayContaining([
        'The webhook for the application was delivered.',
        'The receipt email was sent.',
        'The alert to staff was sent.',
        'The screening call was placed.',
        'Next step: book an interview. Every required answer was given.',
        'The interview invitation was sent.',
        'The webhook for the screening was delivered.',
      ]),
    );
    await scene.pass(DAY);
    expect(vapi.dialRequests()).toHaveLength(1);
    expect(app.logged()).not.toMatch(/applicant@|555 ?0143|zebrafish|Test Applicant/);
  });

  test('with nothing set up, nothing is queued and the desk says so', async () => {
    const app = await startApp();
    const { body } = await app.apply(CONSENT);
    await app.contact();
    expect(
      await app.db.selectFrom('jobs').selectAll().where('is_outbound', '=', 1).execute(),
    ).toEqual([]);
    expect((await app.request('/api/config')).body.calling).toBeNull();
    expect((await app.desk('/follow-up')).body).toMatchObject({
      calls: null,
      email: null,
      webhook: null,
    });
    expect((await app.desk(`/follow-up/records/${body.applicationId}`)).body).toMatchObject({
      screening: { state: 'writing', hasCall: false },
      jobs: [],
    });
  });

  test('twenty replays of one key make one call, one receipt and one webhook', async () => {
    const { app, vapi, mail, receiver } = await startScene(startApp);
    const key = crypto.randomUUID();
    const cv = await makePdf();
    await Promise.all(Array.from({ length: 20 }, () => app.apply({ ...CONSENT, cv }, { key })));
    await app.runner.drain();
    expect(
      [vapi.calls, mail.to(APPLICANT.email), receiver.events].map(({ length }) => length),
    ).toEqual([1, 1, 1]);
  });

  test('intake answers while every service is down, and the jobs finish when they return', async () => {
    const down = {};
    const { vapi, mail, receiver, ...scene } = await startScene(startApp, async ({ settings }) => {
      for (const name of ['VAPI_API_URL', 'SMTP_URL', 'WEBHOOK_URL']) {
        down[name] = await downAddressFor(settings[name]);
        onTestFinished(down[name].close);
      }
      return Object.fromEntries(Object.entries(down).map(([name, { url }]) => [name, url]));
    });
    const id = await scene.apply();
    await scene.pass(10 * MINUTE);
    expect((await scene.followUp(id)).jobs.map(({ state }) => state)).toEqual(
      Array(4).fill('retrying'),
    );
    expect(await scene.timeline(id)).toContain(
      'The screening call is delayed, and will be tried again. The voice platform did not answer (ECONNREFUSED).',
    );

    await Promise.all(Object.values(down).map(({ comeUp }) => comeUp()));
    await scene.pass(10 * MINUTE);
    await scene.finishCall();
    expect([vapi.calls, mail.mails, receiver.events].map(({ length }) => length)).toEqual([
      1, 3, 2,
    ]);
    expect((await scene.followUp(id)).jobs.map(({ state }) => state)).toEqual(
      Array(5).fill('done'),
    );
  });

  test('intake answers while the platform holds every request open', async () => {
    const { app, vapi } = await startScene(startApp);
    const held = [];
    vapi.onDial = (create) => new Promise((resolve) => held.push(() => resolve([201, create()])));
    await app.apply({ ...CONSENT, ...numbered(0) });
    await expect.poll(() => held.length).toBe(1);
    for (let n = 1; n < 4; n++)
      expect((await app.apply({ ...CONSENT, ...numbered(n) })).status).toBe(201);
    await expect.poll(() => held.length).toBe(4);
    for (const answer of held) answer();
    await app.runner.drain();
    expect(vapi.calls).toHaveLength(4);
  });

  test('erasure takes the transcript, here and at the platform, and kills the links', async () => {
    const { app, vapi, mail, receiver, ...scene } = await startScene(startApp);
    const id = await scene.apply();
    await scene.finishCall();
    await scene.useLink('erasure-request', APPLICANT.email);
    await app.desk(`/applications/${id}`, { method: 'DELETE' });
    await scene.finishCall();

    for (const table of [
      'screenings',
      'call_attempts',
      'erasure_requests',
      'mailbox_uses',
      'staff_alerts',
      'timeline',
    ]) {
      expect(await countRows(app.db, table), table).toBe(0);
    }
    expect(await app.db.selectFrom('call_stops').select('number_hash').execute()).toEqual([
      { number_hash: expect.stringMatching(/^[0-9a-f]{32}$/) },
    ]);
    const { DATA_DIR } = app.settings;
    const files = readdirSync(DATA_DIR).map((name) => readFileSync(join(DATA_DIR, name)));
    expect(Buffer.concat(files).includes('zebrafish')).toBe(false);
    expect(vapi.deleted).toEqual([vapi.calls[0].id]);
    expect((await app.request(new URL(receiver.events[0].data.cv.url).pathname)).status).toBe(404);
    expect((await app.request(apiPathOf(ownLinkIn(mail.to(APPLICANT.email)[0])))).status).toBe(404);
    expect((await app.desk(`/follow-up/records/${id}`)).status).toBe(404);
  });

  test('an erasure while dialling keeps nothing of the call, and deletes it once it is over', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    vapi.onDial = async (create) => {
      const [{ applicationId }] = await app.applications();
      await app.desk(`/applications/${applicationId}`, { method: 'DELETE' });
      return [201, create()];
    };
    await scene.apply();
    expect(await sendReport(vapi.calls[0], endCall(vapi.calls[0]))).toBe(200);
    await scene.pass(30 * SECOND);
    expect([await countRows(app.db, 'call_attempts'), await countRows(app.db, 'timeline')]).toEqual(
      [0, 0],
    );
    await scene.pass(20 * MINUTE);
    expect(vapi.deleted).toEqual([vapi.calls[0].id]);
  });
});
