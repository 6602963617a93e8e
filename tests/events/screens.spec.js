import { randomUUID } from 'node:crypto';
import { PDFDocument } from 'pdf-lib';
import { MESSAGES_PATH } from '../../server/contract/paths.ts';
import { downloadFrom, panel, section } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import { button, fillIn, heading, pickCv } from '../kiosk/steps.js';
import { choosePhotos, photo, shapesOf } from '../site/photos.js';
import { APPLICANT, MESSAGE } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test } from '../support/fixtures.js';
import { openFair, tabletOf, uploadByLink } from './fair.js';
import { applicationEntry, jsonEntry, PASSPHRASE, rescueFiles } from './rescue-files.js';

const PHONE = { width: 390, height: 844 };

test('staff make an event, and its poster leads to an application under it', async ({
  page,
  server,
}) => {
  await signInAsOwner(page, server);
  await section(page, 'Events').click();
  await expect(page.getByText('No events yet')).toBeVisible();
  await button(page, 'New event').click();
  await page.getByLabel('Event name').fill('Spring <b>Fair</b>');
  await page.getByLabel('Time zone').fill('Nowhere');
  await page.getByLabel('Roles').fill('Driver\n\n Picker ');
  await button(page, 'Create event').click();
  await expect(page.getByText('Time zone must be one like Europe/London.')).toBeVisible();
  await expectNoAxeViolation(page);
  await page.getByLabel('Time zone').fill('america/new york');
  await button(page, 'Create event').click();
  await expect(panel(page, 'Details')).toContainText('America/New York');

  await page.getByRole('link', { name: 'Poster' }).click();
  const address = await page.getByLabel('Applications made at this address').inputValue();
  await expect(page.getByRole('img', { name: `QR code for ${address}` })).toBeVisible();
  await expectNoAxeViolation(page);
  for (const format of ['A4', 'Letter']) {
    expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount(), format).toBe(1);
  }

  await page.setViewportSize(PHONE);
  await page.goto(address);
  await expect(page.getByText('Spring <b>Fair</b>')).toBeVisible();
  await fillIn(page, APPLICANT);
  await page.getByLabel('Role').selectOption('Picker');
  await pickCv(page, APPLICANT);
  await expectNoAxeViolation(page);
  await button(page, 'Start Chat').click();
  await expect(page.getByText('Thanks for submitting!')).toBeVisible();
  expect((await server.desk('/applications?event=1')).body.items).toMatchObject([
    { ...APPLICANT, role: 'Picker' },
  ]);
});

test('the desk shows which tablet is complete, which has gaps and which is silent', async ({
  page,
  server,
}) => {
  const { eventId, pairingCode, tablet: complete } = await openFair(server);
  const [gappy, silent] = ['Gappy', 'Silent'].map((name) => tabletOf(server, name));
  for (const tablet of [gappy, silent]) await tablet.pair(pairingCode);
  for (const sequence of [1, 2]) await complete.apply({ sequence });
  await complete.checkIn({ captured: 2 });
  for (const sequence of [1, 4]) await gappy.apply({ sequence });
  await gappy.checkIn({ captured: 5, waiting: 2, parked: 1 });

  await signInAsOwner(page, server);
  await page.goto(`/desk/events/${eventId}`);
  const card = (name) => page.getByRole('article', { name });
  await expect(page.getByLabel('Pairing code')).toHaveText(pairingCode);
  await expect(card('Test Tablet')).toContainText('All 2 arrived');
  await expect(card('Gappy')).toContainText(/3 missing.*No\. 2–3, 5.*2 waiting.*1 parked/);
  await expect(card('Silent')).toContainText(/Not heard from.*Unknown/);
  await expectNoAxeViolation(page);

  await button(card('Silent'), 'Revoke').click();
  await button(page, 'Revoke tablet').click();
  await expect(card('Silent')).toContainText('Revoked');
  expect((await silent.checkIn()).status).toBe(401);
  await button(page, 'New pairing code').click();
  await expect(page.getByLabel('Pairing code')).toHaveText(/^\w{4}-\w{4}$/);
  expect((await silent.pair(await page.getByLabel('Pairing code').innerText())).status).toBe(200);
});

test('staff choose between two CVs, and erase what never found its application', async ({
  page,
  server,
}) => {
  const { tablet } = await openFair(server);
  const [arrives, neverComes] = [randomUUID(), randomUUID()];
  const [strangers, own] = await Promise.all([makePdf('A stranger'), makePdf('Their own')]);
  const { applicationId } = (await tablet.applyWithCvToFollow(arrives)).body;
  await uploadByLink(server, tablet.linkFor(arrives), strangers, 'first.pdf');
  await uploadByLink(server, tablet.linkFor(arrives), own, 'second.pdf');
  await uploadByLink(server, tablet.linkFor(neverComes), own, 'early.pdf');
  await tablet.note(neverComes, { rating: 4 });

  await signInAsOwner(page, server);
  await page.goto(`/desk/applications/${applicationId}`);
  const choice = panel(page, '2 CVs were sent');
  await button(choice, 'Use this one').click();
  await expect(choice.getByRole('listitem').last()).toContainText('In use');
  expect(await server.cvOf(applicationId)).toEqual(own);
  await expectNoAxeViolation(page);
  await button(choice, 'Discard').click();
  await button(page, 'Discard file').click();
  await expect(choice).toBeHidden();

  await section(page, 'Events').click();
  const unmatched = panel(page, 'Waiting for their application');
  await expect(unmatched).toContainText(/A made-up note\..*Rated 4 of 5/);
  const early = await downloadFrom(page, () => unmatched.getByRole('link').click());
  expect(early).toEqual({ name: 'early.pdf', bytes: own });
  await expectNoAxeViolation(page);
  await unmatched.getByRole('button', { name: 'Erase' }).click();
  await button(page, 'Erase for good').click();
  await expect(unmatched).toBeHidden();
});

test("a CV link's page survives a lost connection, and an erased or invented link offers no form", async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const { tablet } = await openFair(server);
  const key = randomUUID();
  const { applicationId } = (await tablet.applyWithCvToFollow(key)).body;
  await page.setViewportSize(PHONE);
  await signInAsOwner(page, server);
  await page.goto(`/desk/applications/${applicationId}`);
  const link = page.getByRole('textbox', { name: 'CV upload link' });
  await expect(link).toHaveValue(`${server.url}/cv/${tablet.linkFor(key)}`);
  await page.goto(await link.inputValue());
  const cv = await pickCv(page, { name: 'cv' });
  await expect(page.locator('body')).not.toContainText(APPLICANT.name);

  await server.stop();
  await button(page, 'Send CV').click();
  await expect(page.getByText('Your CV has not been sent.')).toBeVisible();
  await expectNoAxeViolation(page);
  await server.start();
  await button(page, 'Send CV').click();
  await expect(heading(page, 'Your CV has arrived')).toBeFocused();
  await expectNoAxeViolation(page);
  expect(await server.cvOf(applicationId)).toEqual(cv);

  await server.desk(`/applications/${applicationId}`, { method: 'DELETE' });
  await button(page, 'Send a different file').click();
  await pickCv(page, { name: 'later' });
  await button(page, 'Send CV').click();
  await expect(heading(page, 'This link is closed')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'This link is closed')).toBeVisible();

  await page.goto(`/cv/${tablet.linkFor(key).replace(/\w{32}$/, '0'.repeat(32))}`);
  await expect(heading(page, 'This link is not valid')).toBeVisible();
  await expect(page.getByLabel('Upload CV')).toBeHidden();
});

test('a CV link takes photos, as one PDF', async ({ page, server }) => {
  const { tablet } = await openFair(server);
  const key = randomUUID();
  const { applicationId } = (await tablet.applyWithCvToFollow(key)).body;
  await page.setViewportSize(PHONE);
  await page.goto(`/cv/${tablet.linkFor(key)}`);
  await choosePhotos(page, 'Use photos instead', [photo(400, 800), photo(800, 400)]);
  await expect(page.getByRole('img', { name: 'Page 2' })).toBeVisible();
  await expectNoAxeViolation(page);
  await button(page, 'Send CV').click();
  await expect(heading(page, 'Your CV has arrived')).toBeVisible();
  expect(await shapesOf(await server.cvOf(applicationId))).toEqual([0.5, 2]);
});

test('an import names a wrong passphrase, a missing part and each entry that it left out', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const { eventId } = await openFair(server);
  const cv = await makePdf('Rescued', { size: 4_000 });
  const entries = [
    applicationEntry({}, cv),
    applicationEntry({ email: 'no address' }, cv, 'refused.pdf'),
    jsonEntry(MESSAGES_PATH, MESSAGE),
    applicationEntry({ name: 'In the second part' }, cv),
  ];
  const [first] = await rescueFiles(entries, { partBytes: 10_000 });
  const buffer = Buffer.from(await first.arrayBuffer());

  await signInAsOwner(page, server);
  await page.goto('/desk/events/import');
  await page
    .getByLabel('Rescue files')
    .setInputFiles({ name: first.name, mimeType: 'application/octet-stream', buffer });
  await page.getByLabel('Passphrase').fill('WRONG');
  await button(page, 'Open files').click();
  await expect(page.getByText('The passphrase does not open this file.')).toBeVisible();
  await expectNoAxeViolation(page);
  await page.getByLabel('Passphrase').fill(PASSPHRASE.toLowerCase().replaceAll('-', ' '));
  await button(page, 'Open files').click();
  await expect(page.getByText('Part 2 is not here.')).toBeVisible();
  await page.getByLabel('File under').selectOption(String(eventId));
  await expectNoAxeViolation(page);
  await button(page, 'Import').click();

  await expect(page.getByText('1 of 3 did not get in.')).toBeVisible();
  await expect(panel(page, 'Left out')).toContainText('no address');
  const saved = await downloadFrom(page, () => button(page, 'Save its CV').click());
  expect(saved).toEqual({ name: 'refused.pdf', bytes: cv });
  await expectNoAxeViolation(page);
  expect((await server.desk(`/events/${eventId}`)).body).toMatchObject({
    applications: 1,
    messages: 1,
  });
});
