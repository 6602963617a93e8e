import { makePdf } from '../support/documents.js';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test as base } from '../support/fixtures.js';
import { openHome } from './fixtures.js';
import { startRecordingServer } from './recording-server.js';

const FORM = { Name: 'testy mcapplicant', Email: 'someone@example.com', Phone: '+1 202 555 0143' };
const CV_NAME = 'private history.pdf';
const PERSONAL = /testy|mcapplicant|someone|example\.com|555 0143|private|history|linktoken/i;

const test = base.extend({
  sentry: async ({}, use) => {
    const sentry = await startRecordingServer(() => [200, {}]);
    // An envelope is three lines: its header, the item's header, and the event.
    const events = () => sentry.requests.map(({ body }) => JSON.parse(body.split('\n')[2]));
    await use({ ...sentry, events });
    sentry.close();
  },
  settings: ({ sentry }, use) => use({ SENTRY_DSN: `${sentry.url.replace('//', '//key@')}/1` }),
});

test.beforeEach(({ consoleErrors }) => consoleErrors.allow(FAILED_REQUEST, /broken/));

async function fillForm(page) {
  for (const [label, value] of Object.entries(FORM)) {
    await page.getByRole('textbox', { name: label }).fill(value);
  }
  const cv = { name: CV_NAME, mimeType: 'application/pdf', buffer: Buffer.from(await makePdf()) };
  await page.locator('input[type=file]').setInputFiles(cv);
}

const throwInPage = (page, message) =>
  page.evaluate((text) => reportError(new TypeError(text)), message);

/** How many reports wait in the queue that Sentry keeps in IndexedDB. */
const countQueued = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'sentry-offline')) return 0;
    const database = await done(indexedDB.open('sentry-offline'));
    return done(database.transaction('queue').objectStore('queue').count());
  });

test("errors thrown offline arrive after a reconnect, with none of the form's values", async ({
  page,
  context,
  sentry,
  consoleErrors,
}) => {
  // A rejection that is no Error is logged with no text.
  consoleErrors.allow(/^$/);
  await page.goto('/find-work?from=linktoken#linktoken');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await fillForm(page);
  await context.setOffline(true);
  const values = `${Object.values(FORM).join(' ')} ${CV_NAME} ${page.url()}`;

  await throwInPage(page, `broken while typing ${values}`);
  await page.evaluate((form) => void Promise.reject({ broken: form }), FORM);
  await expect.poll(() => countQueued(page)).toBe(2);

  // After a reload nothing has been typed: the values are only in the outbox.
  await page.getByRole('button', { name: 'Start Chat' }).click();
  await expect(page.getByText('Saved on this device').first()).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Send now' })).toBeVisible();
  await throwInPage(page, `broken after saving ${values}`);
  await expect.poll(() => countQueued(page)).toBe(3);
  expect(sentry.requests).toEqual([]);

  await context.setOffline(false);
  await expect.poll(sentry.events).toHaveLength(3);
  expect(sentry.events().map(({ exception }) => exception.values[0])).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: 'TypeError', value: 'broken while typing …' }),
      expect.objectContaining({ type: 'TypeError', value: 'broken after saving …' }),
    ]),
  );
  expect(JSON.stringify(sentry.requests)).not.toMatch(PERSONAL);
  expect(JSON.parse(sentry.requests[0].body.split('\n')[2]).sdk.settings.infer_ip).toBe('never');
});

test("an error on a link's page carries neither its token nor its text", async ({
  page,
  sentry,
}) => {
  const loaded = page.waitForResponse(/assets\/sentry/);
  await page.goto('/cv/linktoken');
  await loaded;
  await throwInPage(page, `broken testy is not defined at\n    at ${page.url()}:1:1`);

  await expect.poll(sentry.events).toMatchObject([{ tags: { page: '/cv' } }]);
  expect(JSON.stringify(sentry.requests)).not.toMatch(PERSONAL);
});

test('after a crash a visitor has a way back, and a saved application still arrives', async ({
  page,
  context,
  server,
  sentry,
}) => {
  await page.goto('/find-work');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await fillForm(page);
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Start Chat' }).click();
  await expect(page.getByText('Saved on this device').first()).toBeVisible();

  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => {
      if (tag === 'textarea') throw new Error('broken render');
      return create(tag);
    };
  });
  await page.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expectNoAxeViolation(page);

  await context.setOffline(false);
  await expect.poll(sentry.events).toMatchObject([{ tags: { page: '/contact' } }]);
  expect(sentry.events()[0].exception.values[0].stacktrace.frames).not.toEqual([]);
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(page.getByRole('heading', { name: 'Contact Us' })).toBeVisible();
  await expect.poll(server.applications).toMatchObject([{ email: FORM.Email }]);
});

base(
  'with no DSN, an error loads no reporter and goes nowhere',
  async ({ page, server, consoleErrors }) => {
    consoleErrors.allow(/broken/);
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await openHome(page);
    await throwInPage(page, 'broken');
    await page.waitForLoadState('networkidle');

    expect(requested.filter((url) => !url.startsWith(server.url) || /sentry/.test(url))).toEqual(
      [],
    );
  },
);
