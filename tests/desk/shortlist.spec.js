import { CONSENT, placeInDaytime, startOutside } from '../follow-up/outside.js';
import { endCall, sendReport } from '../follow-up/vapi-stand-in.js';
import { createOpening, DRIVER } from '../openings/samples.js';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test as base } from '../support/fixtures.js';
import { choose, panel, rowLink, rowsOf } from './screen.js';
import { signInAsOwner } from './sign-in.js';

const { country, prefix } = placeInDaytime();

const test = base.extend({
  outside: async ({}, use) => {
    const outside = await startOutside();
    await use(outside);
    outside.close();
  },
  settings: ({ outside }, use) => use({ ...outside.settings, DEFAULT_COUNTRY: country }),
});

test('a recruiter finds who passed, narrows by an answer, sorts, and corrects a record', async ({
  page,
  server,
  outside: { vapi },
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const questions = DRIVER.questions.map((question) => ({ ...question, askedIn: 'form' }));
  const { openingId } = await createOpening(server, {
    ...DRIVER,
    title: '<b>Van</b> driver',
    questions,
  });
  for (const [name, rating, licence, years] of [
    ['Test Best', 5, 'no', 9],
    ['Test Fair', 3, 'yes', 1],
  ]) {
    const answers = JSON.stringify({ licence, shift: 'Late', years });
    const email = `rated${rating}@example.com`;
    const { applicationId } = (await server.apply({ name, email, openingId, answers })).body;
    await server.desk(`/applications/${applicationId}/rating`, { method: 'PUT', json: { rating } });
  }
  await server.apply({ ...CONSENT, name: 'Test Passed', phone: `${prefix}01` });
  await expect.poll(() => vapi.calls.length).toBe(1);
  await sendReport(vapi.calls[0], endCall(vapi.calls[0]));

  const names = rowsOf(page).getByRole('link');
  const view = (name) =>
    page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name });
  await signInAsOwner(page, server);
  await view('Passed 1').click();
  await expect(names).toHaveText(['Test Passed']);
  await view('All').click();
  await page.getByLabel('Order').selectOption('Best rated first');
  await expect(names).toHaveText(['Test Best', 'Test Fair', 'Test Passed']);

  await page.setViewportSize({ width: 390, height: 844 });
  await view('Needs a person 2').click();
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByLabel('Filter by opening').selectOption('<b>Van</b> driver');
  await page.getByLabel('Filter by question').selectOption('Do you hold a driving licence?');
  await page.getByLabel('Filter by answer').selectOption('Yes');
  await expect(names).toHaveText(['Test Fair']);
  await page.getByLabel('Filter by question').selectOption('For how many years have you driven?');
  await page.getByLabel('At least').fill('5');
  await page.getByLabel('Filter by rating').selectOption('4 stars or more');
  await expect(names).toHaveText(['Test Best']);
  await expect(view('Needs a person 1')).toBeVisible();
  await expectNoAxeViolation(page);

  await rowLink(page, 'Test Best').click();
  await expect(panel(page, 'Answers')).toContainText(/licence\?no on the formOutside the rule/);
  await page.getByRole('button', { name: 'Correct' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Test Corrected');
  await dialog.getByLabel('Email').fill('nobody');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByText('Email must be an address')).toBeVisible();
  await expect(dialog.getByLabel('Email')).toBeFocused();
  await dialog.getByLabel('Email').fill('corrected@example.com');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { name: 'Test Corrected' })).toBeVisible();
  await expect(panel(page, 'Timeline')).toContainText('Corrected the name and email.');
  await page.setViewportSize({ width: 1180, height: 820 });
  await expectNoAxeViolation(page);

  const unsaved = () =>
    page.evaluate(() =>
      Object.keys(sessionStorage).filter((key) => key.startsWith('hirebell.unsaved.')),
    );
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Sunday').uncheck();
  await expect.poll(unsaved).toHaveLength(1);
  await choose(page, 'Your account', 'Sign out');
  await expect(page.getByRole('heading', { name: 'Sign in to the desk' })).toBeVisible();
  expect(await unsaved()).toEqual([]);
});
