import { createOpening, DRIVER } from '../openings/samples.js';
import { faults } from '../support/fault-proxy.js';
import { expect, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  applicant,
  beginApplication,
  button,
  createEvent,
  openStaffPanel,
  pickCv,
  recordsUnder,
  rowOf,
  startKiosk,
  storedText,
  submit,
  waitForOfflineCache,
} from './steps.js';

const MARKUP = '<img src=x onerror=alert(1)> Which degree?';
const OWN_QUESTIONS = [
  { id: 'degree', text: MARKUP, type: 'text' },
  { id: 'year', text: 'When do you graduate?', type: 'number' },
  { id: 'stay.1', text: 'May we keep in touch?', type: 'yes-no' },
];

const choose = (page, name) => page.getByRole('radio', { name }).check();
const asked = ({ answers }) => answers.map(({ question, answer }) => [question, answer]);

test('a paired tablet takes answers offline, and each stands under the words that were asked', async ({
  page,
  context,
  network,
  server,
}) => {
  await context.route(
    ({ hostname }) => !['127.0.0.1', 'localhost'].includes(hostname),
    (route) => route.abort(),
  );
  const { eventId, pairingCode } = await createEvent(server);
  const { openingId } = await createOpening(server, DRIVER);
  const marked = await createOpening(server, { title: '<b>Picker</b>' });
  async function offer(questions) {
    const json = { openingIds: [openingId, marked.openingId], questions, country: 'DE' };
    const { status } = await server.desk(`/events/${eventId}/offer`, { method: 'PUT', json });
    expect(status).toBe(200);
  }
  await offer(OWN_QUESTIONS);
  await startKiosk(page, { code: pairingCode });
  await waitForOfflineCache(page);
  network.goOffline();
  await page.reload();
  const driver = { ...applicant('One'), phone: '612 345 678' };
  const general = applicant('Two');

  await test.step('one tap picks the opening, and one makes a Spanish mobile Spanish', async () => {
    await beginApplication(page, { ...driver, email: 'no address' });
    await expect(page.getByRole('radio', { name: '<b>Picker</b>' })).toBeVisible();
    await choose(page, 'Van driver');
    await expect(page.getByText('We read this as +49 6123 45678 (Germany).')).toBeVisible();
    await button(page, 'Spain').click();
    await expect(page.getByText('We read this as +34 612 34 56 78 (Spain).')).toBeVisible();
    await button(page, 'Next').click();
    await expect(page.getByLabel('Email')).toBeFocused();
    await page.getByLabel('Email').fill(driver.email);
    await inspectScreen(page, 'openings');
    await button(page, 'Next').click();
  });

  await test.step('each step asks for its own answers, and Back loses nothing', async () => {
    await choose(page, 'Yes');
    await page.getByLabel(MARKUP).fill('=1+1 <i>Logistics</i>');
    await page.getByLabel('When do you graduate?').fill('soon');
    await button(page, 'Next').click();
    await expect(page.getByText('Please choose an answer.')).toHaveCount(1);
    await expect(page.getByText('Please enter a number')).toBeVisible();
    await inspectScreen(page, 'questions');
    await button(page, 'Back').click();
    await expect(page.getByLabel('Name')).toHaveValue(driver.name);
    await button(page, 'Next').click();
    await choose(page, 'Early');
    await page.getByLabel('When do you graduate?').fill('2027');
    await button(page, 'Next').click();
    await expect(page.getByText('Step 3 of 3')).toBeVisible();
    await choose(page, 'No');
    await submit(page);
    await expect(page.getByText('Saved on this device')).toBeVisible();
    await button(page, 'Next applicant').click();
  });

  await test.step('the next person sees none of it, and a change leaves their form alone', async () => {
    await beginApplication(page, general);
    await expect(page.getByRole('radio', { name: 'General application' })).toBeChecked();
    await expect(page.getByText('+1 202 555 0143 (United States)')).toBeVisible();
    await pickCv(page, general);
    await button(page, 'Next').click();
    await expect(page.getByLabel(MARKUP)).toHaveValue('');
    await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);

    const questions = [{ id: 'licence', text: 'May you drive a lorry?', type: 'yes-no' }];
    const json = { questions, open: false };
    await server.desk(`/openings/${openingId}`, { method: 'PATCH', json });
    await offer([{ id: 'degree', text: 'Which school?', type: 'text' }]);
    const refusal = { code: 'invalid', message: 'A made-up refusal.' };
    network.fail(faults.json(400, refusal), ({ url }) => url === '/api/job-applications');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(() => storedText(page)).toContain('Which school?');
    await expect.poll(() => storedText(page)).toContain(refusal.message);
    network.restore();

    await page.getByLabel(MARKUP).fill('History');
    await page.getByLabel('When do you graduate?').fill('2026');
    await choose(page, 'Yes');
    await submit(page);
    await button(page, 'Next applicant').click();
  });

  await test.step('staff correct an answer to an opening that has closed', async () => {
    await openStaffPanel(page);
    await rowOf(page, 'Still on this tablet', driver.name)
      .getByRole('button', { name: 'Correct' })
      .click();
    await expect(page.getByText('This application is for Van driver.')).toBeVisible();
    await button(page, 'Next').click();
    await expect(page.getByRole('radio', { name: 'Early' })).toBeChecked();
    await choose(page, 'Late');
    await button(page, 'Next').click();
    await button(page, 'Save and send').click();
    await button(page, 'Sync now').click();
    await expect(page.getByText('Everything has reached the server.')).toBeVisible();
  });

  const records = await recordsUnder(server, eventId);
  expect(records).toMatchObject([
    { ...driver, phoneE164: '+34612345678', opening: { openingId }, cv: null },
    { ...general, opening: null },
  ]);
  expect(records.map(asked)).toEqual([
    [
      ['Do you hold a driving licence?', 'yes'],
      ['Which shift suits you?', 'Late'],
      [MARKUP, '=1+1 <i>Logistics</i>'],
      ['When do you graduate?', '2027'],
      ['May we keep in touch?', 'no'],
    ],
    [
      [MARKUP, 'History'],
      ['When do you graduate?', '2026'],
      ['May we keep in touch?', 'yes'],
    ],
  ]);
  expect(await storedText(page)).not.toContain('Logistics');
});
