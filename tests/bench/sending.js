import { expect } from 'playwright/test';
import { APPLICANT } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { countEntries } from '../support/outbox-probe.js';
import { startServer } from '../support/server-process.js';
import { atMost, figure, mediansOf } from './measure.js';
import { startKiosk } from './offline-kiosk.js';

const COUNT = 100;

/** In the page: one upload after another, from memory, with nothing stored. */
async function bareLoop({ count, fields, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  for (let sent = 0; sent < count; sent++) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    body.set('cv', new Blob([bytes]), 'cv.pdf');
    const headers = { 'Idempotency-Key': crypto.randomUUID() };
    await (await fetch('/api/job-applications', { method: 'POST', headers, body })).json();
  }
}

export async function benchSending(onEnd) {
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0' });
  onEnd(server.dispose);
  const kiosk = await startKiosk(server.url, onEnd);
  const base64 = (await makePdf('Bare', { size: 300_000 })).toString('base64');

  /** Both are timed by the server, from the first of the hundred arrivals to the last. */
  async function timeArrivals(send) {
    const before = (await server.applications()).length;
    await send();
    const arrived = (await server.applications()).slice(0, before ? -before : undefined);
    expect(arrived).toHaveLength(COUNT);
    // Reading the CVs' text must not run into the next round.
    const isRead = async () =>
      (await server.desk(`/applications/${arrived[0].applicationId}/cv/text`)).body.state;
    await expect.poll(isRead, { timeout: 120_000 }).toBe('read');
    return Date.parse(arrived[0].receivedAt) - Date.parse(arrived.at(-1).receivedAt);
  }

  async function outbox() {
    await server.stop();
    await kiosk.queue(COUNT);
    await kiosk.page.goto('about:blank');
    await server.start();
    await kiosk.page.goto(`${server.url}/kiosk`);
    await expect
      .poll(() => countEntries(kiosk.page), { timeout: 120_000, intervals: [500] })
      .toBe(0);
  }

  async function bare() {
    // A server that has just started is slower, so this one gets one too.
    await server.stop();
    await server.start();
    await kiosk.page.evaluate(bareLoop, { count: COUNT, fields: APPLICANT, base64 });
  }

  const ms = await mediansOf(
    { outbox: () => timeArrivals(outbox), bare: () => timeArrivals(bare) },
    { rounds: 3, warmUps: 0 },
  );
  return [
    {
      measure: 'Sending 100 waiting CVs of 300 kB, beside a bare fetch loop',
      ours: figure(ms.outbox, 'ms'),
      baseline: figure(ms.bare, 'ms'),
      ...atMost(ms.outbox / ms.bare, 1.3, 'times'),
    },
  ];
}
