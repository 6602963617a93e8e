import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { WEBHOOK_SECRET } from '../follow-up/webhook-receiver.js';
import { asDataUrl, changeIdentity, logoPng } from './samples.js';
import { describeOnEachDatabase, startApp as startOnSqlite } from '../support/test-app.js';
import { backUp, run } from '../backup/commands.js';
import { gatherPageData } from '../../server/http/page-data.ts';

const DEFAULTS = { COMPANY_NAME: 'Example Works', BOOKING_URL: 'https://example.com/old' };
const CALLS = {
  VAPI_PRIVATE_KEY: 'made-up',
  VAPI_PHONE_NUMBER_ID: 'made-up',
  VAPI_API_URL: 'http://127.0.0.1:9',
};

describeOnEachDatabase('the identity', ({ startApp }) => {
  test('follows the settings until it is set, and then every instance follows it', async () => {
    const app = await startApp({ ...DEFAULTS, ...CALLS });
    const other = await startApp(app.settings);
    const seen = async () => [
      (await other.desk('/identity')).body.name,
      /call from (.*) at/.exec((await other.request('/api/config')).body.calling.consentText)[1],
      (await fetch(`${other.url}/book-demo`, { redirect: 'manual' })).headers.get('location'),
    ];
    const before = ['Example Works', 'Example Works', DEFAULTS.BOOKING_URL];
    expect(await seen()).toEqual(before);

    await Promise.all([
      changeIdentity(app, { name: ' New\nWorks ', figures: { hiring: 'hidden' } }),
      changeIdentity(other, { bookingUrl: 'https://example.com/new', color: '#AABBCC' }),
      changeIdentity(app, { figures: { pipeline: { value: '2x', label: 'as many' } } }),
    ]);
    expect(await seen()).toEqual(['New Works', 'New Works', 'https://example.com/new']);

    const { body } = await changeIdentity(app, { name: '', bookingUrl: '' });
    expect(await seen()).toEqual(before);
    expect(body).toMatchObject({
      color: '#aabbcc',
      figures: { hiring: 'hidden', pipeline: { value: '2x' } },
    });
  });

  test("an event's employer goes to its tablets, with the logo inside", async () => {
    const app = await startApp();
    const { body: made } = await app.desk('/events', { json: { name: 'Fair', timeZone: 'UTC' } });
    const change = (json, id = made.eventId) =>
      app.desk(`/events/${id}/employer`, { method: 'PATCH', json });
    const json = { code: made.pairingCode, tabletId: 'test-tablet', name: 'Test Tablet' };
    const pair = async () => (await app.request('/api/tablets/pair', { json })).body.event;
    expect(await pair()).not.toHaveProperty('employer');

    await change({ logo: asDataUrl(logoPng()) });
    await change({ name: 'Example Freight' });

    expect((await pair()).employer).toMatchObject({
      name: 'Example Freight',
      logo: { src: expect.stringMatching(/^data:image\/webp;base64,/) },
    });
    expect((await change({ name: 'Nobody' }, 99)).status).toBe(404);
  });
});

test('a wrong field or a file that is no picture is refused by name, and nothing changes', async () => {
  const app = await startOnSqlite();
  const { body: before } = await changeIdentity(app, { logo: asDataUrl(logoPng()) });
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
  for (const [field, value, says] of [
    ['color', 'red;}', /#1a6355/],
    ['bookingUrl', 'javascript:alert(1)', /https/],
    ['legalName', 'x'.repeat(201), /200/],
    ['logo', '/logo.png', /data URL/],
    ['logo', asDataUrl(svg), /PNG, JPEG or WebP/],
    ['logo', asDataUrl(logoPng().subarray(0, 40)), /not a whole one/],
    ['logo', asDataUrl(logoPng({ width: 5000, height: 10 })), /4096 pixels/],
    ['logo', asDataUrl(logoPng({ color: 'transparent' })), /blank/],
    ['logo', asDataUrl(Buffer.concat([logoPng(), Buffer.alloc(2 ** 21)])), /2 MB/],
  ]) {
    const { status, body } = await changeIdentity(app, { name: 'Changed', [field]: value });
    expect([status, body.fields]).toEqual([400, { [field]: expect.stringMatching(says) }]);
  }
  expect((await app.desk('/identity')).body).toEqual(before);
});

test('a logo keeps only its pixels, on a ground that it shows against', async () => {
  const app = await startOnSqlite();
  async function groundOf(color) {
    const logo = asDataUrl(Buffer.concat([logoPng({ color }), Buffer.from('<script>')]));
    const { body } = await app.desk('/logo-previews', { json: { logo } });
    const bytes = Buffer.from(body.src.split(',')[1], 'base64');
    expect(bytes.includes('<script>')).toBe(false);
    const pen = createCanvas(1, 1).getContext('2d');
    pen.drawImage(await loadImage(bytes), 0, 0);
    return pen.getImageData(0, 0, 1, 1).data[0];
  }
  expect(await groundOf('#102040')).toBeGreaterThan(245);
  expect(await groundOf('#ffffff')).toBeLessThan(40);
});

test('pages are told of the services that are on, and keep the name without a database', async () => {
  const plain = await startOnSqlite();
  expect((await gatherPageData(plain.services, '/')).services).toBeUndefined();

  const app = await startOnSqlite({
    ...CALLS,
    VAPI_PUBLIC_KEY: 'made-up',
    VAPI_ASSISTANT_ID: 'made-up',
    SMTP_URL: 'smtp://127.0.0.1:9',
    WEBHOOK_URL: 'http://127.0.0.1:9',
    WEBHOOK_SECRET,
    SENTRY_DSN: 'http://key@127.0.0.1:9/1',
    RETENTION_DAYS: '90',
  });
  await changeIdentity(app, { name: 'Example Works' });
  const data = await gatherPageData(app.services, '/');
  expect(data.services).toEqual({
    calls: true,
    demo: true,
    email: true,
    destinations: true,
    errorReports: true,
    retentionDays: 90,
  });

  await app.db.schema.dropTable('identities').execute();
  expect((await gatherPageData(app.services, '/')).identity.name).toBe('Example Works');
});

test("a restore keeps today's identity, and onto a new installation brings the backup's", async () => {
  const today = await startOnSqlite();
  await changeIdentity(today, { name: 'Old Works' });
  const backup = await backUp(today);
  await changeIdentity(today, { name: 'New Works' });
  const nameAfterReplacing = async ({ settings, stop }) => {
    await stop();
    await run(['restore', backup], settings);
    return (await (await startOnSqlite(settings)).desk('/identity')).body.name;
  };

  const fresh = await startOnSqlite();
  await changeIdentity(fresh, { name: 'Trial' });
  expect(await nameAfterReplacing(fresh)).toBe('Old Works');
  expect(await nameAfterReplacing(today)).toBe('New Works');
});
