import { join } from 'node:path';
import Database from 'better-sqlite3';
import { signInAsOwner } from '../desk/sign-in.js';
import { APPLICANT } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test as base } from '../support/fixtures.js';
import { ownLinkIn } from './mail-server.js';
import { CONSENT, placeInDaytime, startOutside } from './outside.js';
import { endCall, sendReport, SUMMARY } from './vapi-stand-in.js';

const { country, prefix } = placeInDaytime();
const numbered = (n) => ({
  ...CONSENT,
  name: `Test Applicant ${n}`,
  email: `applicant${n}@example.com`,
  phone: `${prefix}0${n}`,
});

const test = base.extend({
  outside: async ({}, use) => {
    const outside = await startOutside();
    await use(outside);
    outside.close();
  },
  settings: ({ outside }, use) => use({ ...outside.settings, DEFAULT_COUNTRY: country }),
});

/** A doubt takes minutes to reach a person, and a real server's clock cannot be moved. */
function backdateAttempts(server) {
  const database = new Database(join(server.settings.DATA_DIR, 'hirebell.db'));
  const earlier = new Date(Date.now() - 10 * 60_000).toISOString();
  database
    .transaction(() => {
      database.prepare('update call_attempts set started_at = ?').run(earlier);
      database
        .prepare(
          "update jobs set payload = json_set(payload, '$.startedAt', ?) where type = 'call-follow'",
        )
        .run(earlier);
    })
    .immediate();
  database.close();
}

const region = (page, name) => page.getByRole('region', { name });

test('an owner writes the brief, an applicant agrees to a call, and the desk shows the result', async ({
  page,
  server,
  outside: { vapi, mail, receiver },
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await signInAsOwner(page, server);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Send a test' }).click();
  await expect(page.getByText('The receiver accepted the test event.')).toBeVisible();
  await page.getByLabel('A date to skip').fill('2001-12-25');
  await page.getByLabel('Every year').uncheck();
  await page.getByRole('button', { name: 'Save days' }).click();
  await expect(page.getByRole('button', { name: 'Remove 25 December 2001' })).toBeVisible();
  await expect(region(page, 'What is on')).toContainText(
    'from 09:00 to 20:00 their time, every day (1 date skipped)',
  );
  await expectNoAxeViolation(page);

  await page.getByRole('link', { name: 'Openings' }).click();
  await page.getByRole('link', { name: 'General application' }).click();
  await page.getByLabel('Job brief').fill('A made-up job in a warehouse.');
  await page.reload();
  await expect(page.getByLabel('Job brief')).toHaveValue('A made-up job in a warehouse.');
  const { body: brief } = await server.desk('/follow-up/brief');
  await server.desk('/follow-up/brief', {
    method: 'PUT',
    json: { ...brief, jobBrief: 'From another tab.' },
  });
  await page.getByRole('button', { name: 'Save brief' }).click();
  await expect(region(page, 'The screening').getByRole('status')).toContainText(
    'From another tab.',
  );
  await page.getByRole('button', { name: 'Replace it with mine' }).click();
  await expect(page.getByText('Not saved yet')).toBeHidden();
  await page.getByRole('button', { name: 'Remove number 2' }).click();
  await page.getByRole('button', { name: 'Add a question' }).click();
  await page.getByRole('button', { name: 'Save brief' }).click();
  await expect(page.getByLabel('Question 3')).toBeFocused();
  await expect(page.getByText('The question is required.')).toBeVisible();
  await page.getByLabel('Question 3').fill('Do you need a visa?');
  await page.getByLabel('Rule 3').selectOption('Must be no');
  await page.getByLabel('Words that the CV must contain').fill('forklift, ');
  await page.getByRole('button', { name: 'Save brief' }).click();
  await expect(region(page, 'How the next step is chosen')).toContainText(
    'yes to question 1 and no to question 3, and their CV contains “forklift”',
  );
  await expectNoAxeViolation(page);

  await page.goto('/find-work');
  const consent = page.getByRole('checkbox', { name: /Hirebell.*voice is an AI/ });
  await expect(consent).not.toBeChecked();
  await page.getByLabel('Name').fill(APPLICANT.name);
  await page.getByLabel('Email').fill(APPLICANT.email);
  await page.getByLabel('Phone').fill(`${prefix}43`);
  await page.getByLabel('Upload CV').setInputFiles({
    name: 'cv.pdf',
    mimeType: 'application/pdf',
    buffer: await makePdf('Forklift driver'),
  });
  await consent.check();
  await page.locator('button[type=submit]').click();
  await expect.poll(() => vapi.calls.length).toBe(1);
  await sendReport(
    vapi.calls[0],
    endCall(vapi.calls[0], { answers: ['yes', '<b>Next week</b>', 'no'] }),
  );
  await expect.poll(() => mail.to(APPLICANT.email).length).toBe(2);
  await expect.poll(() => receiver.ofType('screening.finished').length).toBe(1);

  await page.goto(receiver.ofType('screening.finished')[0].data.deskUrl);
  const panel = region(page, 'Follow-up');
  await expect(panel).toContainText('Next step: Book an interview');
  for (const text of ['The CV contains: forklift.', SUMMARY, '<b>Next week</b>'])
    await expect(panel.getByText(text)).toBeVisible();
  await panel.getByText('Transcript').click();
  await expect(panel.getByText(/zebrafish/)).toBeVisible();
  await expectNoAxeViolation(page);
});

test('a recruiter releases kiosk calls, stops one, and retries a delivery', async ({
  page,
  server,
  outside: { vapi, mail },
}) => {
  mail.unknownAddresses.push(numbered(1).email);
  for (const n of [1, 2, 3, 4])
    await server.apply({ ...numbered(n), tabletId: 'test-tablet', sequence: n });
  await signInAsOwner(page, server);
  await page.getByRole('link', { name: 'To release 4' }).click();
  await expect(page).toHaveURL(/queue=awaiting-release/);
  await expect(page.getByRole('link', { name: 'To release 4' })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await page.getByLabel('Select all').check();
  await page.getByLabel('Select Test Applicant 1').uncheck();
  await page.getByLabel('Select Test Applicant 2').uncheck();
  await expectNoAxeViolation(page);
  await page.getByRole('button', { name: 'Release', exact: true }).click();
  await expect(page.getByText('2 applications released')).toBeVisible();
  await expect(page.getByRole('link', { name: 'To release 2' })).toBeVisible();
  await expect.poll(() => vapi.calls.length).toBe(2);

  await page.getByRole('link', { name: 'Test Applicant 1' }).click();
  const panel = region(page, 'Follow-up');
  await panel.getByRole('switch', { name: 'Stop calls' }).click();
  await expect(panel).toContainText('Calls to this number are stopped.');
  await expect(panel).toContainText('The mail server refused the address (550).');
  await expectNoAxeViolation(page);
  mail.unknownAddresses.pop();
  await panel.getByRole('button', { name: 'Retry: Receipt email' }).click();
  await expect(page.getByText('The receipt email was sent.')).toBeVisible();

  await expect(page.getByRole('link', { name: 'To release 2' })).toBeVisible();
  await page.getByRole('link', { name: 'Test Applicant 2' }).click();
  await panel.getByRole('button', { name: 'Release the call' }).click();
  await expect.poll(() => vapi.calls.length).toBe(3);
  expect(vapi.calls.map(({ customer }) => customer.number.at(-1)).sort()).toEqual(['2', '3', '4']);
});

test('a recruiter settles a call that may or may not have been placed', async ({
  page,
  server,
  outside: { vapi },
}) => {
  const { onDial } = vapi;
  vapi.onDial = () => [502, {}];
  const { applicationId } = (await server.apply(numbered(1))).body;
  await expect.poll(() => vapi.dialRequests().length).toBe(1);
  vapi.onDial = onDial;
  backdateAttempts(server);

  await signInAsOwner(page, server);
  await page.goto('/desk/follow-up');
  await expect(page.getByRole('link', { name: 'Needs a person 1' })).toBeVisible();
  await page.getByRole('link', { name: 'Test Applicant 1' }).click();
  await expect(page).toHaveURL(new RegExp(`/applications/${applicationId}`));
  await expect(region(page, 'Follow-up')).toContainText(
    JSON.parse(vapi.dialRequests()[0].body).name,
  );
  await page.getByRole('button', { name: 'Call again' }).click();
  await expectNoAxeViolation(page);
  await page.getByRole('button', { name: 'It was not placed: call' }).click();
  await expect(region(page, 'Follow-up')).toContainText('Under way');
  expect(vapi.calls).toHaveLength(1);
});

test('an applicant adds a CV, stops calls and asks for erasure from the link in their email', async ({
  page,
  server,
  outside: { mail, receiver },
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const { applicationId, reference } = (
    await server.apply({ ...numbered(1), tabletId: 'test-tablet', sequence: 1 })
  ).body;
  await expect.poll(() => mail.to(numbered(1).email).length).toBe(1);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(ownLinkIn(mail.to(numbered(1).email)[0]));
  await expect(page.getByText(`Reference ${reference}`)).toBeVisible();
  await expectNoAxeViolation(page);

  await page.getByLabel('Upload CV').setInputFiles({
    name: 'Zoë.pdf',
    mimeType: 'application/pdf',
    buffer: await makePdf('Newer'),
  });
  await page.getByRole('button', { name: 'Send CV' }).click();
  await expect(page.getByText('Your CV has arrived.')).toBeFocused();
  await expect.poll(() => receiver.ofType('application.cv_added')[0]?.data.cv.name).toBe('Zoë.pdf');

  await server.stop();
  await page.getByRole('button', { name: 'Stop calls' }).click();
  await expect(page.getByRole('alert')).toContainText('We could not reach our server.');
  await server.start();
  await page.getByRole('button', { name: 'Stop calls' }).click();
  await expect(page.getByText('Calls are stopped.')).toBeFocused();

  await page.getByRole('button', { name: 'Ask for erasure' }).dblclick();
  await page.getByRole('button', { name: 'Yes, erase my application' }).click();
  await expect(page.getByText('We have your request')).toBeVisible();
  await expectNoAxeViolation(page);

  await server.desk(`/applications/${applicationId}`, { method: 'DELETE' });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This link does not open' })).toBeVisible();
});
