import { faults, isSubmission } from '../support/fault-proxy.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import {
  apply,
  button,
  expect,
  expectArrived,
  field,
  fillApplication,
  heading,
  inStore,
  noticeRow,
  openForm,
  savedHeading,
  sendMessage,
  test,
  thanks,
} from './visitor.js';

test.use({ serviceWorkers: 'block' });

const REFUSAL = {
  code: 'invalid',
  message: 'We cannot take this one.',
  fields: { email: 'Use another address.' },
};

/** Resolves when the fault has met a request. */
function meet(network, fault) {
  return new Promise((resolve) => {
    network.fail(async (context) => resolve(await fault(context)), isSubmission);
  });
}

test('an upload that is emptied, cut, too large for a proxy or unanswered arrives whole, once', async ({
  page,
  network,
  server,
}) => {
  await openForm(page);
  network.fail(faults.cutBody(0), isSubmission);
  const application = await apply(page, { size: 300_000 });
  await expect(savedHeading(page)).toBeVisible();

  for (const [fault, cause] of [
    [faults.tooLarge, 'refused it as too large (413)'],
    [faults.cutBody(0.5), 'The upload was cut short.'],
  ]) {
    network.fail(fault, isSubmission);
    await button(page, 'Send now').click();
    await expect(page.getByText(cause)).toBeVisible();
  }
  expect(await server.applications()).toEqual([]);

  network.fail(faults.loseReply, isSubmission);
  await button(page, 'Send now').click();
  await expectArrived(server, application);
  await expect(savedHeading(page)).toBeVisible();
  network.restore();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Your application number is #1.')).toBeVisible();
  await expectArrived(server, application);
});

test('500, 503, 429 and a browser killed in mid-upload leave one application', async ({
  newDevice,
  network,
  server,
}) => {
  const device = newDevice({ baseURL: network.url });
  let page = await device.open();
  await openForm(page);
  network.failNext(faults.serverError, faults.unavailable, faults.rateLimited(1));
  const uploading = meet(network, faults.hang);
  const application = await apply(page, { size: 8_000_000 });
  await uploading;
  await device.kill();

  network.restore();
  page = await device.open();
  await page.goto('/');
  await expectArrived(server, application);
  expect(new Set(network.submissions.map(({ key }) => key)).size).toBe(1);
});

test('a refused, a failing and two damaged entries stay listed while the rest arrive', async ({
  page,
  network,
  server,
}) => {
  network.fail(faults.drop, isSubmission);
  const sent = {};
  await openForm(page);
  for (const name of ['Refused', 'Failing', 'Fileless', 'Sound']) {
    sent[name] = await apply(page, { name: `Test ${name}` });
    await button(page, 'New application').click();
  }
  const entries = await inStore(page, 'entries', 'getAll');
  const keyOf = (name) => entries.find(({ fields }) => fields.name === `Test ${name}`).key;
  await inStore(page, 'files', 'delete', keyOf('Fileless'));
  await inStore(page, 'entries', 'put', 'not an entry', 'garbage');
  const faultsByKey = {
    [keyOf('Refused')]: faults.json(400, REFUSAL),
    [keyOf('Failing')]: faults.serverError,
  };
  network.fail((context) =>
    (faultsByKey[context.request.headers['idempotency-key']] ?? faults.pass)(context),
  );

  await page.goto('/learn-more');
  await expectArrived(server, sent.Sound);
  await expect(noticeRow(page, 'Test Refused')).toContainText(REFUSAL.message);
  await expect(noticeRow(page, 'Test Failing')).toContainText('The server had a problem');
  await expect(noticeRow(page, 'can no longer be read')).toHaveCount(2);
  await expectNoAxeViolation(page);

  await button(noticeRow(page, 'Your entry'), 'Discard').click();
  await button(page, 'Yes, discard').click();
  await expect(noticeRow(page, 'Your entry')).toBeHidden();

  network.restore();
  await button(noticeRow(page, 'Test Refused'), 'Correct').click();
  await expect(page.getByText(REFUSAL.fields.email)).toBeVisible();
  await field(page, 'Email').fill('another@example.com');
  await button(page, 'Start Chat').click();
  await expect(thanks(page)).toBeVisible();
  await expectArrived(server, sent.Sound, sent.Refused, sent.Failing);
});

test('a refusal brings a waiting visitor back to their filled form', async ({
  page,
  network,
  server,
}) => {
  await openForm(page, '/contact');
  network.failNext(faults.json(400, REFUSAL));
  await sendMessage(page);
  await expect(page.getByText('Message Failed')).toBeVisible();
  await expect(page.getByText(REFUSAL.message)).toBeVisible();
  await expect(field(page, 'Email')).toBeFocused();
  expect(await inStore(page, 'entries', 'count')).toBe(0);

  network.fail(faults.drop, isSubmission);
  await button(page, 'Send Message').click();
  await expect(savedHeading(page)).toBeVisible();
  await meet(network, faults.json(400, REFUSAL));
  await expect(field(page, 'Email')).toBeFocused();
  expect(await inStore(page, 'entries', 'count')).toBe(1);

  network.restore();
  await button(page, 'Send Message').click();
  await expect(heading(page, 'Message sent successfully!')).toBeVisible();
  expect(await server.messages()).toHaveLength(1);
  expect(new Set(network.submissions.map(({ key }) => key)).size).toBe(1);
});

test('a correction that comes after the first version arrived is not passed off as delivered', async ({
  page,
  network,
  server,
}) => {
  async function correctTooLate(name, label, value) {
    await openForm(page);
    network.fail(faults.loseReply, isSubmission);
    const application = await apply(page, { name });
    await expect(savedHeading(page)).toBeVisible();
    await page.reload();
    await button(page, 'Correct').click();
    await expect(field(page, 'Name')).toHaveValue(name);
    network.restore();
    await field(page, label).fill(value);
    await button(page, 'Start Chat').click();
    await expect(page.getByText('Your first version had already arrived')).toBeVisible();
    return application;
  }

  const one = await correctTooLate('Test One', 'LinkedIn (optional)', 'linkedin.com/in/test');
  await button(page, 'Keep the first version').click();
  await expect(page.getByText('Your application number is #1.')).toBeVisible();

  const two = await correctTooLate('Test Tow', 'Name', 'Test Two');
  await button(page, 'Send as a new application').click();
  await expect(thanks(page)).toBeVisible();
  await expectArrived(server, one, two, { ...two, name: 'Test Two' });
  expect(await inStore(page, 'entries', 'count')).toBe(0);
});

test('two people in two tabs make two applications, and a double tap makes one', async ({
  page,
  context,
  network,
  server,
}) => {
  const other = await context.newPage();
  await openForm(page);
  await openForm(other);
  const first = await fillApplication(page, { name: 'Test One' });
  const second = await fillApplication(other, { name: 'Test Two' });
  network.fail(faults.hang, isSubmission);
  await page.locator('form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await expect(page.getByText('Your reference')).toBeVisible();
  await button(other, 'Start Chat').click();
  await expect(other.getByText('Your reference')).toBeVisible();

  network.goOffline();
  network.restore();
  await expect(thanks(page)).toBeVisible();
  await expect(thanks(other)).toBeVisible();
  await expectArrived(server, first, second);
});

test('a clock that jumps to 1970 and then 2040 expires and stalls nothing', async ({
  page,
  network,
  server,
}) => {
  await openForm(page);
  network.fail(faults.drop, isSubmission);
  await page.clock.setFixedTime('1970-01-02T00:00:00Z');
  const application = await apply(page);
  await expect(savedHeading(page)).toBeVisible();
  await page.clock.setFixedTime('2040-01-01T00:00:00Z');
  await meet(network, faults.drop);
  await page.clock.setFixedTime('1999-01-01T00:00:00Z');

  network.restore();
  await expectArrived(server, application);
  const [{ capturedAt, receivedAt }] = await server.applications();
  expect(capturedAt).toBe('1970-01-02T00:00:00.000Z');
  expect(new Date(receivedAt).getUTCFullYear()).toBe(new Date().getUTCFullYear());
});
