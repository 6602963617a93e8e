import { PDFDocument } from 'pdf-lib';
import { makePdf } from '../support/documents.js';
import { expect, TABLET, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  addNote,
  applicant,
  applyWithFile,
  beginApplication,
  button,
  createEvent,
  expectCounts,
  fillIn,
  heading,
  openStaffPanel,
  recordsUnder,
  rowOf,
  startKiosk,
  storedText,
  submit,
  waitForOfflineCache,
} from './steps.js';

async function photographThreePages(page) {
  await button(page, 'Photograph a paper CV').click();
  await expect(button(page, 'Take photo')).toBeEnabled();
  await inspectScreen(page, 'camera');
  await button(page, 'Take photo').click();
  await button(page, 'Rotate').click();
  await button(page, 'Add a page').click();
  await button(page, 'Switch camera').click();
  await button(page, 'Take photo').click();
  await button(page, 'Retake').click();
  await button(page, 'Take photo').click();
  await button(page, 'Add a page').click();
  await button(page, 'Take photo').click();
  await expect(button(page, 'Add a page')).toBeDisabled();
  await inspectScreen(page, 'camera-review');
  await button(page, 'Use 3 pages').click();
}

/** Gives the link that the QR code holds. */
async function applyWithCvToFollow(page, person) {
  await beginApplication(page, person);
  await page.getByLabel('CV to follow').check();
  await submit(page);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  return new URL(await page.getByText('/cv/').innerText());
}

async function uploadFromPhone(phone, server, link, person) {
  const buffer = await makePdf(`The made-up CV of ${person.name}.`);
  await phone.goto(server.url + link.pathname);
  await phone
    .getByLabel('Upload CV')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
  await button(phone, 'Send CV').click();
  await expect(heading(phone, 'Your CV has arrived')).toBeVisible();
  return buffer;
}

test('a day at a fair with dead Wi-Fi reaches the desk once, under its event @main', async ({
  newDevice,
  page: phone,
  network,
  server,
}) => {
  const { eventId, pairingCode } = await createEvent(server);
  const tablet = newDevice({ ...TABLET, baseURL: network.url, permissions: ['camera'] });
  let page = await tablet.open();
  await startKiosk(page, { code: pairingCode });
  await waitForOfflineCache(page);
  network.goOffline();
  await tablet.close();
  page = await tablet.open();
  await page.goto('/');
  await tablet.context.setOffline(true);
  await expect(page.getByText('Spring Careers Fair')).toBeVisible();
  await expect(button(page, 'Try Live Demo')).toBeHidden();
  await inspectScreen(page, 'attract-offline');

  const [byPhoto, byFile, phoneFirst, tabletFirst] = ['One', 'Two', 'Three', 'Four'].map(applicant);
  await beginApplication(page, byPhoto);
  await page.getByLabel('Data analyst').check();
  await photographThreePages(page);
  await expect(page.getByLabel('Name')).toHaveValue(byPhoto.name);
  await inspectScreen(page, 'application');
  await submit(page);
  await expect(page.getByText('Saved on this device')).toBeVisible();
  await button(page, 'Next applicant').click();

  const { cv: pickedCv } = await applyWithFile(page, byFile);
  const earlyLink = await applyWithCvToFollow(page, phoneFirst);
  await inspectScreen(page, 'thank-you-link');
  await button(page, 'Next applicant').click();
  const earlyCv = await uploadFromPhone(phone, server, earlyLink, phoneFirst);
  const lateLink = await applyWithCvToFollow(page, tabletFirst);
  await button(page, 'Next applicant').click();

  await button(page, 'Leave a message').click();
  await fillIn(page, { name: 'Test Visitor', email: 'visitor@example.com' });
  await page.getByLabel('Message').fill('Do you take interns in winter?');
  await inspectScreen(page, 'message');
  await submit(page, 'Send Message');
  await button(page, 'Next applicant').click();

  await openStaffPanel(page);
  await addNote(page, byPhoto, { rating: 3, text: 'A first thought.' });
  await button(page, 'Save note').click();
  await addNote(page, byPhoto, { rating: 5, text: 'Asked sharp questions.' });
  await inspectScreen(page, 'note');
  await button(page, 'Save note').click();
  await expectCounts(page, { captured: 5, waiting: 5 });
  await inspectScreen(page, 'staff-panel-waiting');
  await button(rowOf(page, 'Recent applicants', tabletFirst.name), 'Show QR').click();
  await inspectScreen(page, 'link-again');
  await button(page, 'Close').click();
  expect(await server.applications()).toEqual([]);

  await tablet.context.setOffline(false);
  network.restore();
  await button(page, 'Sync now').click();
  await expect(page.getByText('Everything has reached the server.')).toBeVisible();
  await expectCounts(page, { captured: 5, delivered: 5 });
  const lateCv = await uploadFromPhone(phone, server, lateLink, tabletFirst);

  const records = await recordsUnder(server, eventId);
  const note = { rating: 5, text: 'Asked sharp questions.' };
  expect(records).toMatchObject([
    { ...byPhoto, role: 'Data analyst', rating: 5, notes: [note] },
    { ...byFile, notes: [] },
    phoneFirst,
    tabletFirst,
  ]);
  const [photographed, ...others] = await Promise.all(
    records.map(({ applicationId }) => server.cvOf(applicationId)),
  );
  expect(others).toEqual([pickedCv, earlyCv, lateCv]);
  expect(photographed.length).toBeLessThan(2_500_000);
  const pages = (await PDFDocument.load(photographed)).getPages();
  expect(pages.map((sheet) => sheet.getRotation().angle)).toEqual([90, 0, 0]);
  expect((await server.desk(`/messages?event=${eventId}`)).body.items).toMatchObject([
    { message: 'Do you take interns in winter?' },
  ]);
  await expect
    .poll(async () => (await server.desk('/tablets')).body.items)
    .toMatchObject([{ captured: 5, report: { waiting: 0, parked: 0 } }]);
  expect(await storedText(page)).not.toMatch(/Test Applicant|Test Visitor|sharp questions|a file/);
});
