import { expect, expectNoAxeViolation, FAILED_REQUEST, test } from '../support/fixtures.js';
import { cookieClient, OWNER, RECRUITER } from './accounts.js';
import { choose, openSetting, panel, rowLink, rowsOf, setting } from './screen.js';
import { signIn, signInAsOwner } from './sign-in.js';

test.use({ serviceWorkers: 'block' });

test('a quick recruiter loses no key, row or draft, and is told who an erasure takes', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const emails = { Twin: 'shared', Last: 'last', Middle: 'middle', First: 'shared' };
  for (const [name, email] of Object.entries(emails)) {
    await server.apply({ name: `Test ${name}`, email: `${email}@example.com` });
  }
  await signInAsOwner(page, server);
  await page.getByLabel('Filter by status').selectOption('New');
  const note = page.getByLabel('Write a note');
  const heading = (name) => page.getByRole('heading', { name });

  await test.step('keys wait for a record that is slow to load', async () => {
    await rowLink(page, 'Test First').click();
    await choose(page, 'Status: New', 'Reviewed');
    await expect(rowsOf(page)).toHaveText([/Twin/, /Middle/, /Last/]);
    let letLoad;
    const mayLoad = new Promise((resolve) => (letLoad = resolve));
    await page.route('**/api/desk/applications/1', (route) => mayLoad.then(() => route.continue()));
    await page.keyboard.type('j5nAsk about j and 3x');
    await page.keyboard.press('Backspace');
    letLoad();
    await expect(heading('Test Twin')).toBeVisible();
    await expect(note).toHaveValue('Ask about j and 3');
    await expect(page.getByRole('button', { name: '5 of 5', pressed: true })).toBeVisible();
    expect((await server.applications()).filter(({ rating }) => rating)).toHaveLength(1);
  });

  await test.step('the draft outlasts a reload, but not a sign-out', async () => {
    await page.reload();
    await expect(note).toHaveValue('Ask about j and 3');
    await choose(page, 'Your account', 'Sign out');
    await expect(heading('Sign in to the desk')).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Ask about');
    await signIn(page, OWNER);
  });

  await test.step('an erasure names who goes, or says that nobody matches', async () => {
    await openSetting(page, 'Data');
    const ask = async (email) => {
      await page.getByLabel('Their email').fill(email);
      await page.getByRole('button', { name: 'Erase…' }).click();
    };
    await ask('nobody@example.com');
    await expect(page.getByRole('dialog')).toContainText('Nothing to erase');
    await expect(page.getByRole('button', { name: 'Erase for good' })).toBeHidden();
    await page.getByRole('button', { name: 'Close' }).click();
    await ask('shared@example.com');
    await expect(page.getByRole('dialog')).toContainText('Test First; Test Twin');
    await expectNoAxeViolation(page);
    await page.getByRole('button', { name: 'Cancel' }).click();
  });

  await test.step('a changed role shows without a reload', async () => {
    const json = { email: RECRUITER.email, role: 'owner' };
    const invitation = await server.desk('/team/invitations', { json });
    await cookieClient(server.url).accept(invitation.body.url, RECRUITER);
    await server.desk('/team/members/1', { method: 'PATCH', json: { role: 'recruiter' } });
    await expect(setting(page, 'Team')).toBeHidden({ timeout: 20_000 });
    await expect(panel(page, 'Retention')).toBeHidden();
  });
});
