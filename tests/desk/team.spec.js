import { expect, expectNoAxeViolation, FAILED_REQUEST, test } from '../support/fixtures.js';
import { runHirebell } from '../support/server-process.js';
import { linkIn, OWNER, RECRUITER } from './accounts.js';
import { codeFor } from './authenticator.js';
import { choose, openSetting, panel, setting } from './screen.js';
import { signIn, signInAsOwner } from './sign-in.js';

/** From the question for the password on. Gives the recovery codes. */
async function setUpFactor(page, { password }) {
  await page.getByLabel('Your password').fill(password);
  await page.getByRole('button', { name: 'Continue' }).click();
  const secret = (await page.getByText(/^([A-Z2-7]{4} ){7}/).textContent()).replaceAll(' ', '');
  await page.getByRole('textbox', { name: 'Code' }).fill(codeFor(secret));
  await page.getByRole('button', { name: 'Turn on' }).click();
  const items = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(items).toHaveCount(10);
  const codes = await items.allTextContents();
  await page.getByRole('button', { name: 'I have kept them' }).click();
  return codes;
}

test('an owner invites a recruiter, requires a second factor, and removes them', async ({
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
  await recruiter.getByLabel('Password').fill('password123');
  await recruiter.getByRole('button', { name: 'Create account' }).click();
  await expect(recruiter.getByText('too easy to guess')).toBeVisible();
  await recruiter.getByLabel('Password').fill(RECRUITER.password);
  await recruiter.getByRole('button', { name: 'Create account' }).click();
  await expect(recruiter.getByText('No applications yet')).toBeVisible();
  await recruiter.goto(`${server.url}/desk/team`);
  await expect(recruiter.getByText('Only an owner can open this page')).toBeVisible();
  await expect(setting(recruiter, 'Team')).toBeHidden();

  await page.reload();
  await test.step('a second factor, once required, stops the open desk until it is set up', async () => {
    await expect(page.getByLabel('Require it of everyone')).toBeDisabled();
    await page.getByRole('button', { name: 'Set up yours' }).click();
    await setUpFactor(page, OWNER);
    await page.getByLabel('Require it of everyone').click();
    await expect(recruiter.getByRole('heading', { name: 'Set up a second factor' })).toBeVisible();
    const [recoveryCode] = await setUpFactor(recruiter, RECRUITER);

    await choose(recruiter, 'Your account', 'Sign out');
    await signIn(recruiter, RECRUITER);
    await expect(recruiter.getByLabel('Code')).toBeFocused();
    await recruiter.keyboard.type(`${recoveryCode}\n`);
    await choose(recruiter, 'Your account', 'Second factor');
    await expect(recruiter.getByRole('dialog')).toContainText('9 recovery codes left');
  });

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
