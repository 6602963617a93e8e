import { openSetting, panel, rowLink } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import { startMailServer } from '../follow-up/mail-server.js';
import { makePdf } from '../support/documents.js';
import { expect, expectNoAxeViolation, test as base } from '../support/fixtures.js';

const test = base.extend({
  mail: async ({}, use) => {
    const mail = await startMailServer();
    await use(mail);
    mail.close();
  },
  context: async ({ context }, use) => {
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await use(context);
  },
});

const withMail = test.extend({ settings: ({ mail }, use) => use({ SMTP_URL: mail.url }) });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const pick = (within, label) => within.getByText(label, { exact: true }).click();

withMail(
  'staff edit a template, write to a selection, and undo from another record',
  async ({ page, server }) => {
    await server.apply({ name: 'Erika Testfrau', email: 'erika@example.com', locale: 'de' });
    await server.apply({ name: 'Tess Testwick', email: 'tess@example.com' });
    await signInAsOwner(page, server);

    await openSetting(page, 'Templates');
    await pick(page, 'Rejection');
    await pick(page, 'Deutsch');
    const editor = panel(page, 'Rejection (Deutsch)');
    await editor.getByLabel('Subject').fill('Nachricht für {{Name}}');
    await button(page, 'Save template').click();
    await expect(editor).toContainText('{{Name}} is not a placeholder');
    await editor.getByLabel('Subject').fill('Nachricht für {{name}}');
    await button(page, 'Save template').click();
    await expect(page.getByText('Write starts from this text.')).toBeVisible();

    await page.goto('/desk/applications');
    await page.getByLabel('Select all').check();
    const dialog = page.getByRole('dialog', { name: 'Write an email' });
    const preview = panel(dialog, 'Preview');
    await button(page, 'Write to the selection').click();
    await pick(dialog, 'Rejection');
    await expect(preview).toContainText(/Hello Tess,\s+Thank you for your application, and/);
    await pick(dialog, 'Deutsch (1)');
    await expect(preview).toContainText('Nachricht für Erika Testfrau');
    await expectNoAxeViolation(page);
    await button(dialog, 'Send 2 emails').dblclick();
    await expect(dialog).toBeHidden();

    await rowLink(page, 'Tess Testwick').click();
    const waiting = page.getByText(/^Writing to 2 people and marking as rejected/);
    await expect(waiting).toBeVisible();
    await button(page, 'Write').click();
    await pick(dialog, 'Rejection');
    await expect(preview).toContainText('Tess Testwick got this same email');
    await expect(button(dialog, 'Send')).toBeDisabled();
    await page.keyboard.press('Escape');
    await button(page, 'Undo').click();
    await expect(waiting).toBeHidden();
    await expect(button(page, 'Status: New')).toBeVisible();

    await button(page, 'Write').click();
    await pick(dialog, 'Invitation');
    await pick(dialog, 'Set a time and place');
    await dialog.getByLabel('Day and time').fill('2099-03-02T09:30');
    await dialog.getByLabel('Place or video link').fill('Room 1');
    await expect(preview).toContainText(/March 2, 2099 at 9:30.*\s+Where: Room 1/);
    await pick(dialog, 'Offer');
    const file = {
      name: 'Contract.pdf',
      mimeType: 'application/pdf',
      buffer: Buffer.from(await makePdf()),
    };
    await dialog.locator('input[type=file]').setInputFiles(file);
    await expect(preview).toContainText('Contract.pdf');
    await button(dialog, 'Send').click();
    await expect(page.getByText(/^Writing to Tess Testwick in/)).toBeVisible();
    await expect(panel(page, 'Follow-up')).toContainText(/Email from staff\s*Waiting/);
    await expectNoAxeViolation(page);
  },
);

test('with no mail server, Write says so and opens the staff’s own mail program', async ({
  page,
  server,
}) => {
  await server.apply({ name: 'Tess&bcc=x Testwick' });
  await signInAsOwner(page, server);
  await page.goto('/desk/applications/1');
  await button(page, 'Write').click();
  await expect(page.getByText('No mail server is set up')).toBeVisible();
  const link = page.getByRole('link', { name: 'Open in my mail program' });
  const { pathname, searchParams } = new URL(await link.getAttribute('href'));
  expect([pathname, ...searchParams.keys()]).toEqual(['applicant@example.com', 'subject', 'body']);
  expect(searchParams.get('body')).toMatch(/^Hello Tess&bcc=x,\r\n/);
  await expect(button(page, 'Send')).toBeHidden();
});
