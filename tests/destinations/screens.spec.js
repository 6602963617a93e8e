import { choose, panel, rowLink, section } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import { createOpening, DRIVER } from '../openings/samples.js';
import { expect, expectNoAxeViolation, test as base } from '../support/fixtures.js';
import { startProviders } from './providers.js';

const test = base.extend({
  providers: async ({}, use) => {
    const providers = await startProviders();
    await use(providers);
    providers.close();
  },
  settings: ({ providers }, use) => use({ ...providers.settings, HUBSPOT_TOKEN: '' }),
});

test('the owner connects an ATS, sends a selection, retries a refusal, and is warned on erasing', async ({
  page,
  server,
  providers: { ashby, violations },
}) => {
  const { openingId } = await createOpening(server, DRIVER);
  await server.apply({ name: 'Tess Testwick', email: 'tess@example.com', openingId });
  await server.apply({ name: 'Gene Generic', email: 'gene@example.com' });
  await signInAsOwner(page, server);

  await section(page, 'Settings').click();
  await page.getByRole('link', { name: 'ATS and CRM' }).click();
  await expect(panel(page, 'HubSpot')).toContainText('set HUBSPOT_TOKEN');
  const card = panel(page, 'Ashby');
  await expect(card).toContainText('Connected: 3 open jobs.');
  ashby.meddle = () => ashby.refusal('This key is disabled');
  await card.getByRole('button', { name: 'Test the connection' }).click();
  await expect(card.getByRole('alert')).toHaveText('Ashby refused: “This key is disabled”');
  ashby.behave();
  await card.getByRole('button', { name: 'Test the connection' }).click();
  await card.getByLabel('Van driver').selectOption({ label: 'Driver' });
  await card.getByLabel('On being shortlisted').check();
  await card.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('It applies from now on.')).toBeVisible();
  await expectNoAxeViolation(page);

  ashby.meddle = ({ name }, act) =>
    name === 'POST /candidate.uploadResume' ? ashby.refusal('The file is too large') : act();
  await section(page, 'Applications').click();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await choose(page, 'Send to…', 'Ashby');
  await page.getByRole('dialog').getByRole('button', { name: 'Send', exact: true }).click();
  await expect(
    page.getByText('On the way: 1. Not sent, since their opening is tied to no job: 1.'),
  ).toBeVisible();

  await rowLink(page, 'Tess Testwick').click();
  const tracking = panel(page, 'Applicant tracking');
  await expect(tracking).toContainText('Ashby refused: “The file is too large”');
  await expect(tracking.getByRole('link', { name: 'Open in Ashby' })).toHaveAttribute(
    'href',
    `https://ashby.example/candidates/${ashby.candidates[0].id}`,
  );
  await expectNoAxeViolation(page);
  ashby.behave();
  await tracking.getByRole('button', { name: 'Retry: Ashby' }).click();
  await expect(tracking.getByText('Sent', { exact: true })).toBeVisible();
  expect(ashby.people()).toMatchObject([
    { email: 'tess@example.com', jobs: [ashby.jobs.driver.id], cvs: [expect.any(String)] },
  ]);

  await choose(page, 'Erase', 'Erase this person…');
  const warning = 'Already sent to Ashby. Erase it there too.';
  await expect(page.getByRole('dialog')).toContainText(warning);
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText(`erased for good. ${warning}`)).toBeVisible();
  expect(violations()).toEqual([]);
});
