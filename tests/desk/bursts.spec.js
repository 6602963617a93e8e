import { expect, expectNoAxeViolation, test as base } from '../support/fixtures.js';
import { APPLICANT } from '../support/api-client.js';
import { apply, openForm } from '../offline/visitor.js';
import { startOutside } from '../follow-up/outside.js';
import { choose, panel, rowLink, rowsOf } from './screen.js';
import { signInAsOwner } from './sign-in.js';

const test = base.extend({
  outside: async ({}, use) => {
    const outside = await startOutside();
    await use(outside);
    outside.close();
  },
  settings: ({ outside }, use) => use({ ...outside.settings, RATE_LIMIT_PER_MINUTE: '1000' }),
});

test('an applicant in a burst is promised no call, and staff release them and erase the rest', async ({
  page,
  server,
  outside: { mail, receiver },
}) => {
  await server.contact({ name: 'Test First' });
  await expect.poll(() => receiver.events.length).toBe(1);
  // More than one page of the list holds.
  for (let sent = 0; sent < 510; sent += 30) {
    await Promise.all(Array.from({ length: 30 }, () => server.contact({ name: 'Test Junk' })));
  }
  for (const n of [1, 2]) await server.apply({ name: `Test Hall ${n}`, email: `${n}@example.com` });

  await openForm(page);
  await apply(page, { name: 'Test Honest' });
  await expect(page.getByText('Our team looks at it before the next step.')).toBeVisible();
  await expect(page.getByText(/shortly/)).toHaveCount(0);

  await signInAsOwner(page, server);
  const banner = page.getByRole('complementary', { name: 'Bursts' });
  await expect(banner).toContainText('3 applications and 511 messages');
  await banner.getByRole('link', { name: '3 applications' }).click();
  await expect(page.getByText('3 applications in a burst')).toBeVisible();
  await rowLink(page, 'Test Honest').click();
  await expect(panel(page, 'Follow-up')).toContainText('This application came in a burst');
  await expectNoAxeViolation(page);
  expect(mail.to(APPLICANT.email)).toEqual([]);
  await page.getByRole('button', { name: 'Release from the burst' }).click();
  await expect.poll(() => mail.to(APPLICANT.email).length).toBe(1);

  await banner.getByRole('link', { name: '2 applications' }).click();
  await expect(rowsOf(page)).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('button', { name: 'Release', exact: true }).click();
  await expect(page.getByText('None of these waits any more')).toBeVisible();

  await banner.getByRole('link', { name: '511 messages' }).click();
  await expect(page.getByText('511 messages in a burst')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('button', { name: 'Erase the selection' }).click();
  const dialog = page.getByRole('dialog', { name: 'Erase 511 messages?' });
  await expect(dialog).toContainText('Already sent to your webhook');
  await dialog.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('511 messages erased for good.')).toBeVisible({ timeout: 60_000 });
  await expect(banner).toBeHidden();
  expect(await server.messages()).toEqual([]);
  expect((await server.desk('/audit?topic=data')).body.items).toMatchObject([
    { summary: 'Erased a selection: 511 messages. Already sent to your webhook.' },
  ]);
  expect(await server.applications()).toHaveLength(3);
});

test('an erasure that outlasts its request is not called done', async ({ page, server }) => {
  await server.apply();
  await signInAsOwner(page, server);
  await page.route('**/api/desk/erasures', (route) =>
    route.fulfill({ status: 202, json: { applications: 1, messages: 0, isUnderWay: true } }),
  );

  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('button', { name: 'Erase the selection' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('Erasing 1 application takes a while.')).toBeVisible();
});

test('a person whom an earlier request is still erasing is not called gone', async ({
  page,
  server,
}) => {
  await server.apply();
  await signInAsOwner(page, server);
  await page.route('**/api/desk/erasures', (route) =>
    route.fulfill({ status: 202, json: { applications: 0, messages: 0, isUnderWay: true } }),
  );

  await rowLink(page, APPLICANT.name).click();
  await choose(page, 'Erase', 'Erase this person…');
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('Erasing their records takes a while.')).toBeVisible();
});
