import { makePdf } from '../support/documents.js';
import { expect, FAILED_REQUEST, test } from '../support/fixtures.js';
import { choose, downloadFrom, panel, previewHasInk, rowsOf, section } from './screen.js';
import { signInAsOwner } from './sign-in.js';

const markup = (place) => `<img src=x class=planted onerror=alert(1)>${place}`;

test('markup in any field or file stays text, and HTML saved as .doc is never rendered', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 415/, /favicon/);
  const html = `<html><body><h1 class="planted">Web page CV</h1><script>alert(1)</script></body></html>`;
  const fields = {
    name: markup('name'),
    phone: '<b class=planted>12345',
    linkedin: `linkedin.com/in/">${markup('linkedin')}`,
    role: markup('role'),
    callConsentText: markup('consent'),
    shift: markup('unknown'),
    cvName: `${markup('file')}.doc`,
  };
  const event = await server.desk('/events', { json: { name: markup('event'), timeZone: 'UTC' } });
  await server.apply(
    { ...fields, email: 'a?bcc=b@example.com', eventId: event.body.eventId, cv: Buffer.from(html) },
    { token: server.settings.API_TOKEN },
  );
  await server.contact({ name: markup('sender'), message: markup('message') });
  await signInAsOwner(page, server);
  const planted = page.locator('.planted, iframe, object, embed');
  const record = page.getByRole('article');

  await rowsOf(page).getByRole('link').click();
  await page.getByLabel('Write a note').fill(markup('note'));
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(panel(page, 'Notes').getByRole('listitem')).toContainText(markup('note'));
  for (const text of [...Object.values(fields), markup('event')]) {
    await expect(record).toContainText(text);
  }
  await expect(panel(page, 'CV').getByText('Web page CV')).toBeVisible();
  await expect(record.getByRole('link', { name: 'a?bcc=b' })).toHaveAttribute(
    'href',
    'mailto:a%3Fbcc%3Db@example.com',
  );
  await expect(panel(page, 'CV').getByRole('link')).toHaveText(['Download']);
  await choose(page, 'Erase', 'Erase this application');
  await expect(page.getByRole('dialog')).toContainText(fields.name);
  await expect(planted).toHaveCount(0);
  await page.getByRole('button', { name: 'Cancel' }).click();

  await section(page, 'Messages').click();
  await rowsOf(page)
    .getByRole('link', { name: markup('sender') })
    .click();
  await expect(record).toContainText(markup('message'));
  await expect(planted).toHaveCount(0);

  const { bytes } = await downloadFrom(page, () =>
    page.evaluate(() => location.assign('/api/desk/applications/1/cv')),
  );
  expect(bytes.toString()).toBe(html);
  await page.goto('/api/desk/applications/1/cv/view');
  await expect(page.getByText('Only a PDF opens here')).toBeVisible();
  await expect(planted).toHaveCount(0);
});

test('a damaged PDF is kept, and says that it can be neither searched nor previewed', async ({
  page,
  server,
}) => {
  await server.apply({ cv: (await makePdf()).subarray(0, 60) });
  await signInAsOwner(page, server);
  await rowsOf(page).getByRole('link').click();

  await expect(panel(page, 'CV')).toContainText('The text of this CV could not be read.');
  await expect(panel(page, 'CV')).toContainText('This PDF cannot be previewed here.');
  await expect(page.getByRole('link', { name: 'Download' })).toBeVisible();
});

test('the worker keeps nothing of the desk, which recovers when the server is back', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await server.apply({ name: 'Test Unmistakable' });
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const cached = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(stores.map((store) => store.keys()));
      return requests.flat().map(({ url }) => url);
    });
  const before = await cached();

  await signInAsOwner(page, server);
  await rowsOf(page).getByRole('link').click();
  await expect.poll(() => previewHasInk(page)).toBe(true);

  expect(await cached()).toEqual(before);
  expect(before.length).toBeGreaterThan(0);
  expect(before.filter((url) => /\/api\/|\/desk|pdfjs/.test(url))).toEqual([]);
  const stored = await page.context().storageState({ indexedDB: true });
  expect(JSON.stringify(stored)).not.toContain('Unmistakable');

  await server.stop();
  const answer = await page.evaluate(() =>
    fetch('/api/desk/applications/1').then(
      () => 'answered',
      () => 'failed',
    ),
  );
  expect(answer).toBe('failed');
  await page.getByLabel('Write a note').fill('Written during an outage.');
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(panel(page, 'Notes')).toContainText('The server cannot be reached.');

  await server.start();
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(panel(page, 'Notes').getByRole('listitem')).toHaveText([/during an outage/]);
  await expect(page.getByText('The server cannot be reached.')).toHaveCount(0);
});
