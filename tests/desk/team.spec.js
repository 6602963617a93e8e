import { expect, expectNoAxeViolation, FAILED_REQUEST, test } from '../support/fixtures.js';
import { runHirebell } from '../support/server-process.js';
import { linkIn, OWNER, RECRUITER } from './accounts.js';
import { choose, openSetting, panel, setting } from './screen.js';
import { signIn, signInAsOwner } from './sign-in.js';

test('an owner invites a recruiter, who is out at once when removed', async ({
  page,
  browser,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await signInAsOwner(page, server);
  await openSetting(page, 'Team');
  await page.getByLabel('Email').fill(RECRUITER.email);
  await page.getByRole('button', { name: 'Invite' }).click();
  const link = await page.getByLabel('One-time link').inputValue();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(panel(page, 'Open invitations')).toContainText(RECRUITER.email);
  await expectNoAxeViolation(page);

  const theirs = await browser.newContext();
  consoleErrors.watch(theirs);
  const recruiter = await theirs.newPage();
  await recruiter.goto(link);
  await recruiter.getByLabel('Name').fill(RECRUITER.name);
  await recruiter.getByLabel('Password').fill('short');
  await recruiter.getByRole('button', { name: 'Create account' }).click();
  await expect(recruiter.getByText('The password needs at least 10 characters.')).toBeVisible();
  await expect(recruiter.getByLabel('Password')).toBeFocused();
  await expectNoAxeViolation(recruiter);
  await recruiter.getByLabel('Password').fill(RECRUITER.password);
  await recruiter.getByRole('button', { name: 'Create account' }).click();
  await expect(recruiter.getByText('No applications yet')).toBeVisible();
  await recruiter.goto(`${server.url}/desk/team`);
  await expect(recruiter.getByText('Only an owner can open this page')).toBeVisible();
  await expect(setting(recruiter, 'Team')).toBeHidden();

  await page.reload();
  await choose(page, `Manage ${RECRUITER.name}`, 'Remove from the team');
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(recruiter.getByRole('heading', { name: 'Sign in to the desk' })).toBeVisible();
  await recruiter.goto(link);
  await expect(recruiter.getByText('This link has been used')).toBeVisible();
  await theirs.close();
});

test('an owner changes the password, forgets it, and recovers it by command', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await server.apply({ name: 'Test Applicant' });
  await signInAsOwner(page, server);
  await choose(page, 'Your account', 'Change password');
  await page.getByLabel('Current password').fill(OWNER.password);
  await page.getByLabel('New password').fill('soon to be forgotten');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Password changed')).toBeVisible();
  await choose(page, 'Your account', 'Sign out');

  await signIn(page, OWNER);
  await expect(page.getByText('The email or the password is wrong.')).toBeVisible();
  await expectNoAxeViolation(page);

  const { stdout } = await runHirebell(['user', 'reset', OWNER.email], server.settings);
  await page.goto(linkIn(stdout));
  await page.getByLabel('Password').fill(OWNER.password);
  await page.getByRole('button', { name: 'Save and sign in' }).click();
  await expect(page.getByRole('link', { name: 'Test Applicant' })).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/desk/applications/1');
  await signIn(page, OWNER);
  await expect(page.getByRole('heading', { name: 'Test Applicant' })).toBeVisible();
});
