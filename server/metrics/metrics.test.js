import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openFair } from '../../tests/events/fair.js';
import { downAddressFor } from '../../tests/follow-up/outside.js';
import { WEBHOOK_SECRET } from '../../tests/follow-up/webhook-receiver.js';
import { describeOnEachDatabase, startApp } from '../../tests/support/test-app.js';
import { HOUR } from '../contract/time.ts';
import { raiseFault } from '../jobs/faults.ts';

const SAMPLE = /^hirebell_(\w+(?:\{(?:\w+="[^"]*",?)+\})?) (-?[\d.e+-]+)$/;

/** Every line must be a comment or a sample. */
async function scrape(app) {
  const { status, headers, body } = await app.desk('/metrics');
  expect([status, headers.get('Content-Type')]).toEqual([
    200,
    expect.stringMatching(/^text\/plain; version=0.0.4/),
  ]);
  const lines = String(body)
    .split('\n')
    .filter((line) => line && !line.startsWith('# '));
  expect(lines.filter((line) => !SAMPLE.test(line))).toEqual([]);
  return Object.fromEntries(
    lines.map((line) => SAMPLE.exec(line)).map(([, name, value]) => [name, Number(value)]),
  );
}

describeOnEachDatabase('metrics', ({ startApp }) => {
  test('count requests by pattern, and show what waits and fails, with nothing personal', async () => {
    const { url } = await downAddressFor('http://127.0.0.1:1/hook');
    const app = await startApp({ WEBHOOK_URL: url, WEBHOOK_SECRET });
    await app.contact({ name: 'Test Secret', email: 'secret@example.com' });
    await (await openFair(app)).tablet.applyWithCvToFollow(randomUUID(), { name: 'Test Secret' });
    await app.runner.drain();
    await app.runner.stop(0);
    for (const path of [
      '/api/desk/messages/1',
      '/api/desk/messages/77',
      '/api/linked-cvs/secret',
      '/secret?q=secret',
    ]) {
      await app.request(path, { token: app.settings.API_TOKEN });
    }
    const fault = { name: 'test', service: { id: 'email', name: 'Email' } };
    await raiseFault(app.db, fault, 'Refused secret@example.com', app.clock.now());
    const { jobs } = app.services;
    await jobs.add(app.db, { type: 'due', isOutbound: false });
    await jobs.add(app.db, {
      type: 'planned',
      isOutbound: false,
      runAt: new Date(Date.now() + 9 * HOUR),
    });
    await jobs.add(app.db, { type: 'lost', isOutbound: false });
    await app.db.updateTable('jobs').set({ state: 'failed' }).where('type', '=', 'lost').execute();
    app.services.features.push({
      gauges: async () => [
        { name: 'own_bytes', help: 'A figure.', samples: [{ value: 7 }] },
        { name: 'unknown_yet', help: 'No figure.', samples: [] },
      ],
    });
    app.clock.advance(HOUR);

    const figures = await scrape(app);
    const anHour = expect.closeTo(3700, -2.5);
    expect(figures).toMatchObject({
      'http_requests_total{method="POST",route="/api/contact",status="201"}': 1,
      'http_requests_total{method="GET",route="/api/desk/messages/:id",status="404"}': 1,
      'http_requests_total{method="GET",route="other",status="404"}': 1,
      'http_request_duration_seconds_count{method="GET",route="/api/desk/messages/:id"}': 2,
      'queue_depth{queue="webhook"}': 2,
      'queue_age_seconds{queue="webhook"}': anHour,
      'queue_age_seconds{queue="due"}': anHour,
      'queue_depth{queue="planned"}': 1,
      'queue_age_seconds{queue="planned"}': 0,
      'queue_depth{queue="call-decide"}': 0,
      'queue_stopped_jobs{queue="lost",state="failed"}': 1,
      'staff_queue_depth{queue="awaiting-release"}': 1,
      'staff_queue_age_seconds{queue="awaiting-release"}': anHour,
      'service_failing{service="webhook"}': 1,
      'service_failing{service="email"}': 1,
      'service_failing{service="calls"}': 0,
      own_bytes: 7,
      unread_sources: 0,
    });
    expect(Object.keys(figures).join()).not.toMatch(/secret|77|unknown_yet/i);
  });
});

test('metrics still answer while the database does not', async () => {
  const app = await startApp();
  await app.runner.stop(0);
  await app.services.store.close();
  expect((await app.request('/api/health')).status).toBe(503);

  const figures = await scrape(app);
  expect(figures['http_requests_total{method="GET",route="/api/health",status="503"}']).toBe(1);
  expect(figures.unread_sources).toBeGreaterThan(0);
});
