import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../server/contract/time.ts';
import { APPLICANT, applicationForm, MESSAGE } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { apiPathOf, startScene } from './scene.js';

const WEBHOOK_ONLY = { VAPI_PHONE_NUMBER_ID: '', SMTP_URL: '' };

const NO_CALLS = { VAPI_PHONE_NUMBER_ID: '' };

/** Adds a CV by the applicant's link, and gives the ids of all their CVs. */
async function addCv({ app, mail }, id, text) {
  const path = apiPathOf(ownLinkIn(mail.to(APPLICANT.email)[0]));
  const body = await applicationForm({ cv: await makePdf(text), cvName: `${text}.pdf` });
  await app.request(`${path}/cv`, { method: 'POST', body });
  await app.runner.drain();
  return (await app.desk(`/applications/${id}/cvs`)).body.items.map(({ cvId }) => cvId);
}

const webhooksOf = async (scene, id) =>
  (await scene.followUp(id)).jobs.filter(({ label }) => label.includes('webhook'));

describeOnEachDatabase('the webhook', ({ startApp }) => {
  test('a message is posted as it was typed', async () => {
    const { app, receiver } = await startScene(startApp, WEBHOOK_ONLY);
    const message = '履歴書 "quoted" <b>\n😀';
    const { messageId, reference } = (await app.contact({ message })).body;
    await app.runner.drain();
    expect(receiver.events).toMatchObject([
      { type: 'message.received', data: { ...MESSAGE, message, messageId, reference } },
    ]);
  });

  test('each change of status is posted, with the rating, opening, answers and outcome', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, { SMTP_URL: '' });
    const id = await scene.apply();
    await scene.finishCall();
    await app.desk(`/applications/${id}/rating`, { method: 'PUT', json: { rating: 4 } });
    const statuses = ['shortlisted', 'rejected', 'shortlisted'];
    for (const status of [...statuses, 'shortlisted']) {
      await app.desk('/applications', { method: 'PATCH', json: { ids: [id], status } });
      await scene.pass(SECOND);
    }
    const known = {
      rating: 4,
      opening: null,
      answers: expect.any(Array),
      outcome: 'book-interview',
    };
    expect(receiver.ofType('application.status_changed')).toMatchObject(
      statuses.map((status) => ({ data: { applicationId: id, status, ...known } })),
    );
    expect(receiver.events[0].data).toMatchObject({ status: 'new', rating: null, outcome: null });
    expect(new Set(receiver.events.map((event) => event.id)).size).toBe(receiver.events.length);
    expect((await app.desk(`/sent-to?ids=${id}`)).body.sentTo).toEqual(['your webhook']);
  });

  test('it is retried after 5 s and for three days under one id, and then by hand', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, WEBHOOK_ONLY);
    receiver.status = 500;
    const id = await scene.apply();
    await scene.pass(5 * SECOND);
    expect(receiver.requests.length).toBeGreaterThan(1);

    const job = async () => (await scene.followUp(id)).jobs[0];
    const firstTry = app.clock.now();
    while ((await job()).state === 'retrying')
      await scene.pass(new Date((await job()).at) - app.clock.now() + 1);
    expect(Math.floor((app.clock.now() - firstTry + HOUR) / DAY)).toBe(3);
    expect(await scene.timeline(id)).toContain(
      'The webhook for the application failed. The receiver answered 500.',
    );
    expect((await app.desk('/follow-up')).body.failedJobs).toBe(1);

    receiver.status = 200;
    expect((await scene.act('/retries')).body).toEqual({ count: 1 });
    expect(receiver.events).toHaveLength(1);
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
    expect((await scene.act(`/jobs/${(await job()).jobId}/retry`)).status).toBe(409);
  });

  test('asking for erasure withholds what has not gone, also from Retry', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, NO_CALLS);
    Object.assign(receiver, { status: 503, headers: { 'Retry-After': '3600' } });
    const id = await scene.apply();
    receiver.status = 200;
    await scene.useLink('erasure-request', APPLICANT.email);
    await scene.pass(SECOND);
    const [job] = await webhooksOf(scene, id);
    expect(job).toMatchObject({ isWithheld: true, problem: expect.stringContaining('erasure') });
    expect((await app.desk('/follow-up/health')).body.failing).toEqual([]);
    await scene.act(`/jobs/${job.jobId}/retry`);
    expect(receiver.events).toEqual([]);
  });

  test('each switch of CV is posted, and one that is out of date never reads as sent', async () => {
    const scene = await startScene(startApp, NO_CALLS);
    const { app, receiver } = scene;
    const id = await scene.apply({ cvName: 'first.pdf' });
    const [first, second] = await addCv(scene, id, 'second');
    async function choose(...cvIds) {
      for (const cvId of cvIds) {
        await app.desk(`/cvs/${cvId}/current`, { method: 'PUT' });
        await scene.pass(SECOND);
      }
    }
    const posted = () => receiver.ofType('application.cv_added').map(({ data }) => data.cv.name);
    await choose(second, first, first, second, first);
    expect(posted()).toEqual(['second.pdf', 'first.pdf', 'second.pdf', 'first.pdf']);
    expect(new Set(receiver.events.map((event) => event.id)).size).toBe(5);

    receiver.status = 503;
    const third = (await addCv(scene, id, 'third')).at(-1);
    await app.desk(`/cvs/${third}`, { method: 'DELETE' });
    await choose(second, first);
    receiver.status = 200;
    await scene.pass(HOUR);
    expect(posted().slice(4)).toEqual(['first.pdf']);
    expect((await webhooksOf(scene, id)).slice(-3)).toMatchObject([
      { state: 'failed', isWithheld: true },
      { state: 'failed', isWithheld: true },
      { state: 'done', isWithheld: false },
    ]);
  });

  test('a redirect is never followed', async () => {
    const { receiver, ...scene } = await startScene(startApp, async (outside) => {
      const mover = createServer((_request, response) =>
        response.writeHead(307, { Location: outside.receiver.url }).end(),
      );
      await once(mover.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void mover.close());
      return { ...WEBHOOK_ONLY, WEBHOOK_URL: `http://127.0.0.1:${mover.address().port}` };
    });
    await scene.apply();
    const { body } = await scene.act('/webhook-test');
    expect(body).toEqual({
      isDelivered: false,
      message: expect.stringContaining('Redirects are not followed'),
    });
    expect(receiver.requests).toEqual([]);
  });

  test('the test button posts a signed event, with the password that the address holds', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, (outside) => ({
      WEBHOOK_URL: outside.receiver.url.replace('//', '//user:p%40ss@'),
    }));
    expect((await scene.act('/webhook-test')).body.isDelivered).toBe(true);
    expect(receiver.events).toMatchObject([{ type: 'webhook.test' }]);
    expect(receiver.requests[0].headers.authorization).toBe(`Basic ${btoa('user:p@ss')}`);
    expect(JSON.stringify((await app.desk('/follow-up')).body)).not.toContain('p%40ss');
  });

  test('a CV link lasts seven days, and cannot be stretched', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, WEBHOOK_ONLY);
    await scene.apply();
    const { pathname } = new URL(receiver.events[0].data.cv.url);
    await scene.pass(7 * DAY - HOUR);
    expect((await app.request(pathname)).status).toBe(200);
    await scene.pass(2 * HOUR);
    expect((await app.request(pathname)).status).toBe(404);
    expect((await app.request(pathname.replace(/-1(\d+)-/, '-2$1-'))).status).toBe(404);
  });
});
