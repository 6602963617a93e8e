import { button, field, fillDetails, inStore, openForm, thanks } from '../offline/visitor.js';
import { createOpening, DRIVER } from '../openings/samples.js';
import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';

test.use({ viewport: { width: 390, height: 844 } });

const [, shift, years] = DRIVER.questions;

test('on a phone, an applicant answers in writing, through a reload, and is invited', async ({
  page,
  server,
}) => {
  const questions = [{ ...shift, askedIn: 'screening' }, years];
  const { slug } = await createOpening(server, { ...DRIVER, questions });
  await openForm(page, `/find-work/${slug}`);
  await fillDetails(page);
  await button(page, 'Start Chat').click();
  await expect(thanks(page)).toBeVisible();

  const chat = page.getByRole('region', { name: 'Screening questions' });
  await expect(chat).toContainText(DRIVER.description);
  await expect(chat).not.toContainText(years.text);
  await chat.getByRole('radio', { name: 'Late' }).click();
  await button(chat, 'Next').click();
  await expect(field(chat, years.text)).toBeFocused();
  await field(chat, years.text).fill('one');
  await button(chat, 'Next').click();
  await expect(chat).toContainText('Please enter a number');
  await expectNoAxeViolation(page);
  await field(chat, years.text).fill('1');

  await page.reload();
  await button(chat, `Change your answer to: ${years.text}`).click();
  await expect(field(chat, years.text)).toHaveValue('1');
  await field(chat, years.text).fill('4');
  await button(chat, 'Next').click();
  await button(chat, 'Send answers').click();
  const booking = chat.getByRole('link', { name: 'Choose a time' });
  await expect(booking).toHaveAttribute('href', DRIVER.interviewUrl);
  await expectNoAxeViolation(page);

  expect(await server.applications()).toMatchObject([
    { outcome: 'book-interview', answers: [{ answer: 'Late' }, { answer: '4' }] },
  ]);
  await expect
    .poll(async () => JSON.stringify(await inStore(page, 'delivered', 'getAll')))
    .not.toContain('my-application');
});
