import { faults, isSubmission } from '../support/fault-proxy.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import {
  apply,
  button,
  expect,
  expectArrived,
  field,
  fillApplication,
  inStore,
  noticeRow,
  openForm,
  pickCv,
  savedHeading,
  test,
  thanks,
} from './visitor.js';

test.use({
  serviceWorkers: 'block',
  viewport: { width: 390, height: 700 },
  settings: {
    VAPI_PRIVATE_KEY: 'test',
    VAPI_PHONE_NUMBER_ID: 'test',
    VAPI_API_URL: 'http://127.0.0.1:9',
  },
});

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const restoredNote = (page) => page.getByText('We restored');
const drafts = async (page) =>
  (await inStore(page, 'device', 'getAll')).filter((one) => one.values);
const untilDrafted = (page, values) => expect.poll(() => drafts(page)).toMatchObject([{ values }]);
const consent = (page) => page.getByRole('checkbox');
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

test('what was entered survives links, a reload and a wrong file, in its own tab alone', async ({
  page,
  context,
  server,
}) => {
  const json = { name: 'Test Fair', timeZone: 'Europe/London' };
  const { eventId } = (await server.desk('/events', { json })).body;
  await openForm(page, `/find-work?event=${eventId}`);
  await link(page, 'Contact').click();
  await field(page, 'Message').fill('Half a sentence');
  await untilDrafted(page, { message: 'Half a sentence' });
  await page.reload();
  await expect(field(page, 'Message')).toHaveValue('Half a sentence');
  await button(page, 'Start again').click();
  await expect(field(page, 'Message')).toBeEmpty();
  await expect.poll(() => drafts(page)).toEqual([]);

  await link(page, 'Find Work').click();
  await expect(page.getByText('You are applying through Test Fair.')).toBeVisible();
  await pickCv(page, Buffer.from('plain text'), 'cv.txt');
  await button(page, 'Start Chat').click();
  const toast = page.getByRole('alert').filter({ hasText: 'CV Not Accepted' });
  await expect(toast).toContainText('must be a .pdf');
  const [above, marked] = [await toast.boundingBox(), await field(page, 'Name').boundingBox()];
  expect(above.y + above.height, 'the toast is clear of the field').toBeLessThan(marked.y);

  const application = await fillApplication(page);
  await expect(page.getByText('Choose another')).toBeVisible();
  await pickCv(page, Buffer.from('plain text'), 'cv.txt');
  await expect(page.getByText(/must be a \.pdf.*still attached/)).toBeVisible();
  await field(page, 'Email').fill('test..applicant@example.com');
  await link(page, 'How we handle your details').click();
  await expect(page.getByText('keyed hash of the number')).toBeVisible();
  await page.goBack();
  await expect(restoredNote(page)).toBeVisible();
  await page.reload();
  await expect(restoredNote(page)).toBeVisible();
  await expectNoAxeViolation(page);

  const other = await context.newPage();
  await openForm(other);
  await expect(consent(other)).toBeVisible();
  await expect(field(other, 'Name')).toBeEmpty();
  await other.close();

  const [{ key }] = await drafts(page);
  await button(page, 'Start Chat').click();
  await expect(page.getByText('Is This Right?')).toBeVisible();
  await expect(field(page, 'Email')).toBeFocused();
  expect(await server.applications()).toEqual([]);
  await button(page, 'Start Chat').click();
  await expect(thanks(page)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Application number #1');
  await expect(page.getByText('You will get no AI call.')).toBeVisible();
  await expect(page.getByText(/Our AI (will chat|recruiter will contact)/)).toBeHidden();
  await expectArrived(server, application);
  expect(await server.applications()).toMatchObject([{ event: { eventId } }]);
  expect(await inStore(page, 'delivered', 'getAllKeys')).toEqual([key]);
  expect(await inStore(page, 'device', 'getAllKeys')).toEqual(['lastPosition']);
});

test('a duplicated tab overwrites nothing, and an entry waits only while its correction is open', async ({
  page,
  context,
  network,
  server,
}) => {
  network.fail(faults.drop, isSubmission);
  await openForm(page);
  const first = await fillApplication(page, { name: 'Test One' });
  await expect(page.getByText('Choose another')).toBeVisible();
  await consent(page).check();
  await untilDrafted(page, { consent: true });
  const [twin] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(restoredNote(twin)).toBeVisible();
  await button(page, 'Start Chat').click();
  await expect(savedHeading(page)).toBeVisible();
  const second = await apply(twin, { name: 'Test Two' });
  await button(twin, 'New application').click();
  expect(await inStore(page, 'entries', 'count')).toBe(2);
  await page.goto('/privacy');

  await field(twin, 'Name').fill('Test Three');
  const correct = button(noticeRow(twin, 'Test One'), 'Correct');
  await correct.click();
  await button(twin, 'Keep this form').click();
  await expect(field(twin, 'Name')).toHaveValue('Test Three');
  await correct.click();
  await expect(button(twin, 'Keep this form')).toBeFocused();
  await button(twin, 'Replace it').click();
  await expect(field(twin, 'Name')).toHaveValue('Test One');

  network.restore();
  await comeOnline(twin);
  await comeOnline(page);
  await expectArrived(server, second);
  await button(noticeRow(page, 'Test One'), 'Send now').click();
  await expect(button(page, 'Trying…')).toBeHidden();
  await expectArrived(server, second);

  await twin.close();
  await expectArrived(server, second, first);
});

test('a correction that was left for a moment is still sent under its key', async ({
  page,
  network,
  server,
}) => {
  network.fail(faults.drop, isSubmission);
  await openForm(page);
  await consent(page).check();
  const application = await apply(page);
  await button(page, 'New application').click();
  await button(page, 'Correct').click();
  await expect(page.getByText('You are correcting')).toBeVisible();
  await consent(page).uncheck();
  network.restore();
  await link(page, 'How we handle your details').click();
  await expectArrived(server, application);
  await expect(page.getByText('It has arrived.')).toBeVisible();

  await page.goBack();
  await expect(restoredNote(page)).toBeVisible();
  const sentBefore = network.submissions.length;
  await button(page, 'Start Chat').click();
  await expect(page.getByText('a person takes over the first version’s call')).toBeVisible();
  expect(network.submissions.length).toBe(sentBefore + 1);
  expect(new Set(network.submissions.map(({ key }) => key)).size).toBe(1);
  await button(page, 'Keep the first version').click();
  await expect(page.getByText('We have your first version')).toBeVisible();
  await expectArrived(server, application);
});
