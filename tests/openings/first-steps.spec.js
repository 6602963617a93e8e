import { rowsOf, section } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import { button, field, openForm, thanks } from '../offline/visitor.js';
import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';

const HOURS = 'How many hours a week can you work?';

async function publishExample(page, title) {
  await page.goto('/desk/openings/new?from=example');
  await field(page, 'Title').fill(title);
  await button(page, 'Publish opening').click();
  await expect(field(page, 'Public link')).toBeVisible();
}

async function applyAndAnswer(phone, { name, title, hours }) {
  await openForm(phone);
  await phone.getByRole('link', { name: title, exact: true }).click();
  await expect(phone.getByRole('heading', { name: title, level: 1 })).toBeVisible();
  await field(phone, 'Name').fill(name);
  await field(phone, 'Email').fill(`hours${hours}@example.com`);
  await field(phone, 'Phone').fill(`+1 202 555 01${hours}`);
  for (const choice of ['Yes', 'Early']) {
    await phone.getByRole('radio', { name: choice, exact: true }).click();
  }
  await button(phone, 'Start Chat').click();
  await expect(thanks(phone)).toBeVisible();

  const chat = phone.getByRole('region', { name: 'Screening questions' });
  for (const [question, answer] of [
    [HOURS, hours],
    ['When could you start?', 'Next week'],
  ]) {
    await field(chat, question).fill(answer);
    await button(chat, 'Next').click();
  }
  await button(chat, 'Send answers').click();
  await expect(button(chat, 'Send answers')).toBeHidden();
}

test('the README’s first steps: two openings, two applicants on a phone, and who passed @main', async ({
  page,
  server,
  newDevice,
}) => {
  await signInAsOwner(page, server);
  await publishExample(page, 'Warehouse picker');
  await publishExample(page, 'Night packer');

  const viewport = { width: 390, height: 844 };
  const phone = await newDevice({ baseURL: server.url, viewport, hasTouch: true }).open();
  await applyAndAnswer(phone, { name: 'Test Passes', title: 'Warehouse picker', hours: '30' });
  await applyAndAnswer(phone, { name: 'Test Few Hours', title: 'Night packer', hours: '10' });

  await section(page, 'Applications').click();
  const views = page.getByRole('navigation', { name: 'Views' });
  const names = rowsOf(page).getByRole('link');
  await views.getByRole('link', { name: 'Passed 1' }).click();
  await expect(names).toHaveText(['Test Passes']);
  // With no booking link and no email, a person has to invite the one who passed.
  await views.getByRole('link', { name: 'Needs a person 2' }).click();
  await expect(names).toHaveText(['Test Few Hours', 'Test Passes']);
  await expectNoAxeViolation(page);
});
