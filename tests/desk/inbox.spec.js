import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { OWNER } from './accounts.js';
import { choose, panel, previewHasInk, rowLink, rowsOf, scrollDownTo, section } from './screen.js';
import { signInAsOwner } from './sign-in.js';

const person = (name) => ({ name: `Test ${name}`, email: `${name}@example.com` });

test('a recruiter works through the applications by keyboard alone', async ({ page, server }) => {
  for (const name of ['Four', 'Three', 'Two', 'One']) await server.apply(person(name));
  await signInAsOwner(page, server);
  await expect(rowsOf(page)).toHaveCount(4);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const markAs = async (status) => {
    await press('s');
    await expect(page.getByRole('menuitem', { name: 'New' })).toBeFocused();
    const order = await page.getByRole('menuitem').allTextContents();
    await press(...order.slice(0, order.indexOf(status)).map(() => 'ArrowDown'), 'Enter');
  };

  await test.step('move, select, and mark several at once', async () => {
    await press('j', 'j', 'j', 'x', 'j', 'x', 'k');
    await expect(rowLink(page, 'Test Three')).toBeFocused();
    await markAs('Rejected');
    await expect(rowsOf(page)).toHaveText([/New/, /New/, /Rejected/, /Rejected/]);
  });

  await test.step('open, rate and add a note', async () => {
    await page.goto('/desk/applications?status=new');
    await expect(rowsOf(page)).toHaveCount(2);
    await press('j', 'Enter');
    await expect(page.getByRole('heading', { name: 'Test One' })).toBeFocused();
    await press('4', 'n');
    await page.keyboard.type('Ask about j, k and x.');
    await press('Control+Enter');
    await expect(panel(page, 'Notes').getByRole('listitem')).toHaveText([
      new RegExp(`${OWNER.name}.*Ask about j, k and x`),
    ]);
    await expect(page.getByRole('button', { name: '4 of 5' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await expect(page.getByLabel('Write a note')).toHaveValue('');
    await page.keyboard.type('Half a thought');
    await press('Escape');
  });

  await test.step('go on to the next when this one leaves the list, and keep the draft', async () => {
    await markAs('Shortlisted');
    await expect(rowsOf(page)).toHaveText([/Test Two/]);
    await expect(panel(page, 'Timeline')).toContainText('Marked as shortlisted.');
    await press('j');
    await expect(page.getByRole('heading', { name: 'Test Two' })).toBeFocused();
    await expect(page.getByLabel('Write a note')).toHaveValue('');
    await press('Escape');
    await expect(rowLink(page, 'Test Two')).toBeFocused();

    await page.getByLabel('Filter by status').selectOption('Any status');
    await page.getByLabel('Filter by status').blur();
    await press('/');
    await page.keyboard.type('one');
    await press('Enter');
    await expect(rowsOf(page)).toHaveText([/Test One/]);
    await press('j', 'Enter');
    await expect(page.getByLabel('Write a note')).toHaveValue('Half a thought');
  });

  await test.step('see the keys, and switch them off', async () => {
    await press('?');
    await page.getByLabel('Use these keys').uncheck();
    await expectNoAxeViolation(page);
    await press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('heading', { name: 'Test One' })).toBeFocused();
    await press('/');
    await expect(page.getByRole('searchbox')).not.toBeFocused();
  });
});

test.describe('on a phone, in the dark, far from UTC', () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    timezoneId: 'Pacific/Kiritimati',
  });

  test('a recruiter filters, scrolls and reads, and the address keeps the filters', async ({
    page,
    server,
  }) => {
    await page.addInitScript(() => localStorage.setItem('hirebell-theme', 'dark'));
    await server.apply({ name: 'W'.repeat(200), cvName: `${'long'.repeat(40)}.pdf` });
    for (let number = 1; number <= 52; number++) await server.contact(person(number));
    await signInAsOwner(page, server);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

    await rowsOf(page).getByRole('link').tap();
    await expect.poll(() => previewHasInk(page)).toBe(true);
    expect(await overflow()).toBe(0);
    await expectNoAxeViolation(page);
    await page.getByRole('link', { name: 'Back to the list' }).tap();

    const [{ receivedAt }] = await server.applications();
    const localDay = (days) =>
      new Date(Date.parse(receivedAt) + (14 + 24 * days) * 3_600_000).toISOString().slice(0, 10);
    await page.getByRole('button', { name: 'Filters' }).tap();
    await page.getByLabel('Received to').fill(localDay(-1));
    await expect(page.getByText('No application matches')).toBeVisible();
    await page.getByLabel('Received from').fill(localDay(0));
    await page.getByLabel('Received to').fill(localDay(0));
    await expect(page).toHaveURL(`/desk/applications?from=${localDay(0)}&to=${localDay(0)}`);
    await page.reload();
    await expect(page.getByRole('button', { name: 'Filters (2)' })).toBeVisible();
    await expect(rowsOf(page)).toHaveCount(1);
    expect(await overflow()).toBe(0);
    await expectNoAxeViolation(page);

    await section(page, 'Messages').tap();
    await expect(page.getByText('52 messages')).toBeVisible();
    await scrollDownTo(page, 'Test 1');
    await rowLink(page, 'Test 1').tap();
    await expect(panel(page, 'What they wrote')).toContainText('A made-up question.');
    await choose(page, 'Status: New', 'Answered');
    await expect(page.getByRole('button', { name: 'Status: Answered' })).toBeVisible();
    await expectNoAxeViolation(page);
    await page.goBack();
    await expect(rowLink(page, 'Test 1')).toBeInViewport();

    await page.getByRole('button', { name: 'Filters' }).tap();
    await page.getByLabel('Filter by status').selectOption('New');
    await expect(page.getByText('51 messages')).toBeVisible();
    await scrollDownTo(page, 'Test 20');
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await rowLink(page, 'Test 20').tap();
    await choose(page, 'Status: New', 'Answered');
    await expect(page.getByRole('button', { name: 'Status: Answered' })).toBeVisible();
    await page.getByRole('link', { name: 'Back to the list' }).tap();
    await expect(rowLink(page, 'Test 19')).toBeInViewport();

    await page.goto('/desk/messages');
    await page.getByLabel('Select all').check();
    await expect(page.getByText('52 selected')).toBeVisible();
    await page.getByRole('button', { name: 'Export' }).tap();
    await expect(page.getByRole('menuitem')).not.toHaveAttribute('href', /ids=/);
    await page.keyboard.press('Escape');
    await choose(page, 'Mark as', 'Closed');
    await page.getByRole('button', { name: 'Mark all' }).tap();
    await expect(page.getByText('52 messages marked as closed.')).toBeVisible();
    expect((await server.desk('/messages?status=closed')).body.total).toBe(52);
  });
});
