import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { asDataUrl, changeIdentity, logoPng } from '../../tests/identity/samples.js';
import { describeOnEachDatabase, startApp as startOnSqlite } from '../../tests/support/test-app.js';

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
