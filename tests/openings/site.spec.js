import { expectNoAxeViolation } from '../support/fixtures.js';
import {
  button,
  expect,
  field,
  fillDetails,
  heading,
  noticeRow,
  openForm,
  savedHeading,
  test,
  untilCached,
  withoutBackgroundSync,
} from '../offline/visitor.js';
import { createOpening, DRIVER } from './samples.js';

test.use({ viewport: { width: 390, height: 800 } });

const PICKER = { title: 'Picker <b>nights</b>', location: 'Sampleton', pay: '15 an hour' };
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const choice = (page, question, name) =>
  page.getByRole('radiogroup', { name: question }).getByRole('radio', { name, exact: true });

test('an opening is applied for offline, corrected, reached by a poster, and closed', async ({
  page,
  context,
  server,
  network,
}) => {
  await withoutBackgroundSync(context);
  const driver = await createOpening(server, DRIVER);
  await createOpening(server, PICKER);
  await page.goto('/');
  await untilCached(page);
  await page.waitForFunction(() => localStorage.getItem('hirebell-openings-v1'));

  network.goOffline();
  await page.goto('/find-work/never-seen');
  await expect(heading(page, 'This position cannot be shown yet')).toBeVisible();
  await openForm(page);
  await expect(link(page, PICKER.title)).toBeVisible();
  await expectNoAxeViolation(page);
  await openForm(page, '/find-work/van-driver');
  await expect(page).toHaveTitle('Van driver · Hirebell');
  await expect(page.getByText(DRIVER.description)).toBeVisible();
  await fillDetails(page, 'Test Driver');
  await choice(page, 'driving licence', 'Yes').click();
  await choice(page, 'Which shift', 'Early').click();
  await expectNoAxeViolation(page);
  await button(page, 'Start Chat').click();
  await expect(savedHeading(page)).toBeVisible();

  await link(page, 'Contact').click();
  await button(noticeRow(page, 'Test Driver'), 'Correct').click();
  await expect(page).toHaveURL('/find-work/van-driver');
  await expect(page.getByRole('radio', { name: 'Early' })).toBeChecked();
  await choice(page, 'Which shift', 'Late').click();
  network.restore();
  await button(page, 'Start Chat').click();
  await expect(heading(page, 'Thanks for submitting!')).toBeVisible();

  const fair = { name: 'Test Fair', timeZone: 'Europe/London' };
  const { eventId } = (await server.desk('/events', { json: fair })).body;
  const questions = [{ id: 'degree', text: 'Your degree', type: 'text' }];
  const json = { openingIds: [driver.openingId], questions, country: null };
  await server.desk(`/events/${eventId}/offer`, { method: 'PUT', json });
  await openForm(page, `/find-work?event=${eventId}`);
  await expect(field(page, 'Your degree')).toBeVisible();
  await expect(link(page, PICKER.title)).toBeHidden();
  await link(page, 'Van driver').click();
  await expect(page).toHaveURL(`/find-work/van-driver?event=${eventId}`);
  await page.reload();
  await expect(page.getByText('applying for Van driver, through Test Fair.')).toBeVisible();
  await fillDetails(page, 'Test Student');
  await choice(page, 'driving licence', 'No').click();
  await choice(page, 'Which shift', 'Early').click();
  await field(page, 'Your degree').fill('Logistics');

  // It closes under a form that is filled in, which can still be sent.
  await server.desk(`/openings/${driver.openingId}`, { method: 'PATCH', json: { open: false } });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('This position has closed.')).toBeVisible();
  await button(page, 'Start Chat').click();
  await expect(heading(page, 'Thanks for submitting!')).toBeVisible();

  const records = await Promise.all(
    (await server.applications()).map(
      async ({ applicationId }) => (await server.desk(`/applications/${applicationId}`)).body,
    ),
  );
  const answered = records.map(({ name, opening, answers }) => [
    name,
    opening.title,
    ...answers.map(({ answer }) => answer),
  ]);
  expect(answered).toEqual([
    ['Test Student', 'Van driver', 'no', 'Early', 'Logistics'],
    ['Test Driver', 'Van driver', 'yes', 'Late'],
  ]);

  await page.goto('/find-work/van-driver');
  await expect(page.getByText('This position is closed')).toBeVisible();
  await expect(button(page, 'Start Chat')).toBeHidden();
  await expectNoAxeViolation(page);
  await link(page, PICKER.title).click();
  await expect(page).toHaveTitle(`${PICKER.title} · Hirebell`);
  await link(page, 'Find Work').click();
  await expect(page).toHaveTitle('Find Work · Hirebell');
  expect((await page.goto('/find-work/no-such-job')).status()).toBe(404);
  await expect(heading(page, 'Page Not Found')).toBeVisible();
  await link(page, 'Find Work').click();
  await expect(link(page, PICKER.title)).toBeVisible();
});
