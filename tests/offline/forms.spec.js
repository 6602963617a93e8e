import { writeFileSync } from 'node:fs';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import { readCvCorpus } from '../support/cv-corpus.js';
import { makePdf } from '../support/documents.js';
import { faults, isSubmission } from '../support/fault-proxy.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import {
  apply,
  button,
  expect,
  expectArrived,
  field,
  fillApplication,
  fillDetails,
  heading,
  inStore,
  openForm,
  pickCv,
  savedHeading,
  sendMessage,
  test,
  thanks,
} from './visitor.js';

test.use({ serviceWorkers: 'block' });

/** Holds what `when` picks until the returned function is called. */
function hold(network, when) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  network.fail((context) => released.then(() => faults.pass(context)), when);
  return release;
}

test('an applicant is told what is missing, drops a CV, and gets their number @main', async ({
  page,
  network,
  server,
}) => {
  await openForm(page);
  await fillDetails(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('CV Required')).toBeVisible();
  await expect(page.getByText('Please upload your CV to continue.')).toBeVisible();
  await expect(field(page, 'Upload CV')).toBeFocused();
  await expect(field(page, 'Upload CV')).toHaveAccessibleDescription(
    /Choose the file that holds your CV/,
  );
  expect(await inStore(page, 'entries', 'count')).toBe(0);
  await expectNoAxeViolation(page);

  for (const [bytes, name, reason] of [
    [Buffer.from('plain text'), 'cv.txt', 'must be a .pdf, .doc or .docx'],
    [Buffer.from('plain text'), 'cv.pdf', 'its content is not a PDF'],
    [Buffer.alloc(0), 'cv.pdf', 'is empty'],
    [Buffer.alloc(MAX_CV_BYTES + 1), 'cv.pdf', 'larger than the limit'],
  ]) {
    await pickCv(page, bytes, name);
    await expect(page.getByText(reason)).toBeVisible();
  }

  await expect(page.getByText('CV Required')).toBeHidden();

  const cv = await makePdf();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'DROPPED.PDF'));
      return transfer;
    },
    [...cv],
  );
  await field(page, 'Upload CV').dispatchEvent('drop', { dataTransfer });
  await field(page, 'LinkedIn (optional)').fill('not an address');
  await button(page, 'Start Chat').click();
  await expect(field(page, 'LinkedIn (optional)')).toBeFocused();

  await field(page, 'LinkedIn (optional)').fill('linkedin.com/in/test');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const release = hold(network, isSubmission);
  await button(page, 'Start Chat').click();
  await expect(button(page, 'Submitting...')).toBeDisabled();
  release();
  await expect(thanks(page)).toBeFocused();
  await page.clock.resume();
  await expect(page.getByText('Our AI will chat with you shortly.')).toBeVisible();
  await expect(page.getByText('Application Submitted!')).toBeVisible();
  await expect(page.getByText('#1. Our AI recruiter will contact you shortly')).toBeVisible();
  await expect(page.getByText('a person will be in touch')).toBeHidden();
  await expectArrived(server, { name: 'Test Applicant', cv });
});

test('a visitor sends a message once every field holds more than spaces', async ({
  page,
  server,
}) => {
  await openForm(page, '/contact');
  await sendMessage(page, '   ');
  await expect(page.getByText('All Fields Required')).toBeVisible();
  await expect(page.getByText('Please fill in all fields before submitting.')).toBeVisible();
  await expect(field(page, 'Name')).toBeFocused();

  await sendMessage(page, '<b>Test</b> 訪問者');
  await expect(heading(page, 'Message sent successfully!')).toBeVisible();
  await expect(page.getByText("We'll get back to you soon.")).toBeVisible();
  await expect(page.getByText('Message Sent!')).toBeVisible();
  await expect(page.getByText('Your message number is #1.')).toBeVisible();
  expect(await server.messages()).toMatchObject([{ name: '<b>Test</b> 訪問者' }]);
});

test('the CV arrives as it was picked, though the file then changes on disk', async ({
  page,
  server,
}, testInfo) => {
  const cv = await makePdf('As picked');
  const path = testInfo.outputPath('picked.pdf');
  writeFileSync(path, cv);
  await openForm(page);
  await fillDetails(page);
  await field(page, 'Upload CV').setInputFiles(path);
  await expect(page.getByText('Choose another')).toBeVisible();
  writeFileSync(path, await makePdf('Changed afterwards'));
  await button(page, 'Start Chat').click();
  await expectArrived(server, { name: 'Test Applicant', cv });
});

test('a CV swapped while the first is still being read is the one that arrives', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.finishReading = {};
    File.prototype.arrayBuffer = function () {
      const bytes = Blob.prototype.arrayBuffer.call(this);
      return new Promise((resolve) => (window.finishReading[this.name] = () => resolve(bytes)));
    };
  });
  await openForm(page);
  await pickCv(page, await makePdf('The wrong one'), 'a.pdf');
  const application = await apply(page, { cvName: 'b.pdf' });
  await page.evaluate(() => window.finishReading['a.pdf']());
  await expect(button(page, 'Submitting...')).toBeVisible();
  await page.evaluate(() => window.finishReading['b.pdf']());
  await expectArrived(server, application);
});

test('what is typed, picked and submitted before the scripts arrive is sent, not put in the URL', async ({
  page,
  network,
  server,
}) => {
  const release = hold(network, ({ url }) => url.endsWith('.js'));
  await page.goto('/find-work', { waitUntil: 'commit' });
  const application = await apply(page);
  await expect(page.getByText('The page is still loading')).toBeVisible();
  release();
  await expect(thanks(page)).toBeVisible();
  await expect(page).toHaveURL('/find-work');
  await expectArrived(server, application);
});

test('a message begun before the scripts arrive can be finished after', async ({
  page,
  network,
  server,
}) => {
  const release = hold(network, ({ url }) => url.endsWith('.js'));
  await page.goto('/contact', { waitUntil: 'commit' });
  await field(page, 'Name').fill('Test Visitor');
  await field(page, 'Message').fill('Begun\nearly');
  release();
  await expect(page.locator('form:not([data-prerendered])')).toBeVisible();
  await page.keyboard.type(', ended late');
  await field(page, 'Email').fill('visitor@example.com');
  await button(page, 'Send Message').click();
  await expect
    .poll(server.messages)
    .toMatchObject([{ name: 'Test Visitor', message: 'Begun\nearly, ended late' }]);
});

test('a poster’s link files the application under its event, even with no network', async ({
  page,
  network,
  server,
}) => {
  const json = { name: 'Test Fair', timeZone: 'Europe/London', roles: ['Analyst', 'Welder'] };
  const { eventId } = (await server.desk('/events', { json })).body;
  await openForm(page, `/find-work?event=${eventId}`);
  await expect(page.getByText('You are applying through Test Fair.')).toBeVisible();
  await field(page, 'Role (optional)').selectOption('Welder');
  await apply(page, { name: 'Test One' });
  await expect(thanks(page)).toBeVisible();

  network.fail(faults.drop, ({ url }) => url.startsWith('/api/'));
  await openForm(page, `/find-work?event=${eventId}`);
  await apply(page, { name: 'Test Two' });
  await expect(savedHeading(page)).toBeVisible();
  network.restore();
  await expect
    .poll(server.applications)
    .toMatchObject([{ event: { eventId } }, { event: { eventId }, role: 'Welder' }]);
});

test.describe('where screening calls are set up', () => {
  test.use({
    settings: {
      VAPI_PRIVATE_KEY: 'test',
      VAPI_PHONE_NUMBER_ID: 'test',
      VAPI_API_URL: 'http://127.0.0.1:9',
    },
  });

  test('consent is unticked, declining promises a person, and ticking sends its wording', async ({
    page,
    network,
    server,
  }) => {
    const { consentText } = (await server.request('/api/config')).body.calling;
    await openForm(page);
    await expect(field(page, consentText)).not.toBeChecked();
    await apply(page);
    await expect(page.getByText('a person will be in touch')).toBeVisible();

    network.fail(faults.drop, isSubmission);
    await openForm(page);
    await fillApplication(page);
    await field(page, consentText).check();
    await button(page, 'Start Chat').click();
    await expect(savedHeading(page)).toBeVisible();
    expect(await inStore(page, 'entries', 'getAll')).toMatchObject([
      { fields: { callConsentText: consentText } },
    ]);
  });
});

test.describe('with no limit on one address', () => {
  test.use({ settings: { FORMS_PER_HOUR: '0' } });

  test('real documents are accepted or refused as their manifest says', async ({
    page,
    server,
  }) => {
    const corpus = readCvCorpus();
    test.skip(corpus.length === 0, 'CV_CORPUS names no folder of documents');
    const accepted = [];
    for (const { name, path, bytes, isAccepted } of corpus) {
      await openForm(page);
      await fillDetails(page, name);
      await field(page, 'Upload CV').setInputFiles(path);
      await button(page, 'Start Chat').click();
      await expect(
        isAccepted ? thanks(page) : page.getByText('CV Not Accepted'),
        name,
      ).toBeVisible();
      if (isAccepted) accepted.push({ name, cv: bytes });
    }
    await expectArrived(server, ...accepted);
  });
});
