import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../server/contract/time.ts';
import { MESSAGE } from '../support/api-client.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { startScene } from './scene.js';

const WEBHOOK_ONLY = { VAPI_PHONE_NUMBER_ID: '', SMTP_URL: '' };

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
