import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { rowLink, rowsOf, scrollDownTo } from './screen.js';
import { signInAsOwner } from './sign-in.js';

test.use({ serviceWorkers: 'block', settings: { RATE_LIMIT_PER_MINUTE: '0' } });

test('a long inbox loads as one scrolls, stays true, and keeps the place and the focus', async ({
  page,
  server,
}) => {
  const write = (number) =>
    server.contact({ name: `Test ${number}`, email: `${number}@example.com` });
  for (let number = 1; number <= 200; number++) await write(number);
  await signInAsOwner(page, server);
  await page.goto('/desk/messages');
  const row = (number) => page.locator(`[data-row="${number}"]`);
  const topOf = async (number) => Math.round((await row(number).boundingBox()).y);

  await test.step('j walks past the first page', async () => {
    await expect(row(200)).toHaveAttribute('aria-setsize', '200');
    await page.keyboard.type('jx');
    for (let number = 199; number >= 145; number--) {
      await expect(row(number)).toBeAttached();
      await page.keyboard.press('j');
    }
    await expect(rowLink(page, 'Test 145')).toBeFocused();
    await expect(row(145)).toBeInViewport();
    await expect(row(145)).toHaveAttribute('aria-posinset', '56');
    await page.keyboard.press('x');
    await expect(page.getByText('2 selected')).toBeVisible();
  });

  await test.step('far down, colleagues’ changes show and move nothing', async () => {
    await scrollDownTo(page, 'Test 40');
    await row(40).evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await expect(row(25)).toBeAttached();
    expect(await rowsOf(page).count()).toBeLessThan(50);
    const top = await topOf(40);
    await server.desk('/messages', { method: 'PATCH', json: { ids: [40], status: 'closed' } });
    for (const id of [39, 200]) await server.desk(`/messages/${id}`, { method: 'DELETE' });
    for (const number of [201, 202, 203]) await write(number);
    await expect(row(40)).toContainText('Closed');
    await expect(row(39)).toHaveCount(0);
    await expect(page.getByText('1 selected')).toBeVisible();
    await expect(row(40)).toHaveAttribute('aria-posinset', /^16[23]$/);
    await expect.poll(() => topOf(40)).toBe(top);
    await expectNoAxeViolation(page);
  });

  await test.step('the keys go on from where they were, and a new filter starts at the top', async () => {
    await expect(rowLink(page, 'Test 145')).toBeFocused();
    await page.keyboard.press('k');
    await expect(rowLink(page, 'Test 146')).toBeFocused();
    await expect(row(146)).toBeInViewport();
    await page.getByLabel('Filter by status').selectOption('New');
    await expect(row(203)).toBeInViewport();
    await write(204);
    await expect(row(204)).toBeInViewport();
  });
});
