import { INSECURE_HOST } from '../support/chromium.js';
import { faults, isSubmission } from '../support/fault-proxy.js';
import { expect, TABLET, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  applicant,
  applyWithFile,
  beginApplication,
  button,
  expectCounts,
  heading,
  openStaffPanel,
  pickCv,
  PIN,
  rowOf,
  startKiosk,
  storedText,
  submit,
  waitForOfflineCache,
} from './steps.js';

test('three people in a row apply with no network, and each arrives once', async ({
  newDevice,
  network,
  server,
}) => {
  const tablet = newDevice({ ...TABLET, baseURL: network.url });
  let page = await tablet.open();
  await page.goto('/kiosk');
  await waitForOfflineCache(page);
  network.goOffline();
  await startKiosk(page);

  const people = [];
  for (const number of ['One', 'Two', 'Three']) {
    const person = applicant(number);
    await button(page, 'Apply now').click();
    for (const field of await page.getByRole('textbox').all()) await expect(field).toHaveValue('');
    await expect(page.locator('body')).not.toContainText('Test Applicant');
    await button(page, 'Cancel').click();
    people.push(await applyWithFile(page, person));
  }
  await openStaffPanel(page);
  await expectCounts(page, { captured: 3, waiting: 3 });
  await tablet.close();

  network.restore();
  page = await tablet.open();
  await page.goto('/find-work');
  await openStaffPanel(page);
  await expectCounts(page, { captured: 3, delivered: 3 });

  const arrived = await server.applications();
  expect(arrived).toHaveLength(3);
  for (const { cv, ...person } of people) {
    const application = arrived.find(({ reference }) => reference === person.reference);
    expect(application).toMatchObject(person);
    expect(await server.cvOf(application.applicationId)).toEqual(cv);
  }
  const left = await storedText(page);
  expect(left).toContain(people[0].reference);
  expect(left).not.toMatch(new RegExp(`Test Applicant|example\\.com|555 0143|a file|"${PIN}"`));
});

test('a visitor mends their slips on the form, and is thanked while the network hangs', async ({
  page,
  network,
  server,
}) => {
  await page.goto('/kiosk');
  await button(page, 'Start kiosk').click();
  await expect(page.getByLabel('Tablet name')).toBeFocused();
  await expect(page.getByText('The PIN must be four to eight digits.')).toBeVisible();
  await startKiosk(page);
  await inspectScreen(page, 'attract');

  const held = {};
  network.fail(async (context) => {
    await new Promise((resolve) => (held.release = resolve));
    await faults.pass(context);
  }, isSubmission);

  const person = { ...applicant('One'), email: 'applicant.one@example.con' };
  await beginApplication(page, person);
  await button(page, 'Submit application').click();
  await expect(page.getByText('CV Required')).toBeVisible();
  await expect(page.getByLabel('Upload CV')).toBeFocused();
  await inspectScreen(page, 'application-slips');
  await button(page, 'Did you mean applicant.one@example.com?').click();
  await expect(page.getByText('applicant.one@example.com', { exact: true })).toBeVisible();
  await pickCv(page, person);
  await button(page, 'Submit application').dblclick();

  await expect(heading(page, 'Thank you!')).toBeVisible();
  await expect(page.getByText('Saved on this device')).toBeVisible();
  await inspectScreen(page, 'thank-you');
  network.restore();
  held.release();
  await expect(page.getByText('Your application has reached our team.')).toBeVisible();
  expect(await server.applications()).toMatchObject([{ email: 'applicant.one@example.com' }]);
});

test('on plain HTTP the kiosk says what is missing, and still takes applications', async ({
  page,
  network,
  server,
}) => {
  const origin = network.url.replace('127.0.0.1', INSECURE_HOST);
  await page.goto(`${origin}/kiosk`);
  await expect(page.getByText('This address is not secure')).toBeVisible();
  await startKiosk(page, { origin });
  await openStaffPanel(page);
  await expect(rowOf(page, 'Readiness', 'Secure origin')).toContainText('https://');
  await page.getByLabel('Visitors may pick a file').uncheck();
  await button(page, 'Back to kiosk').click();

  // With no camera and no pairing, a file is the only way left, so it stays.
  await beginApplication(page, applicant('One'));
  await expect(button(page, 'Photograph a paper CV')).toBeHidden();
  await pickCv(page, applicant('One'));
  await submit(page);
  await expect.poll(() => server.applications()).toHaveLength(1);
});
