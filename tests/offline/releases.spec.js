import { PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { faults, isSubmission } from '../support/fault-proxy.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import { shipping } from './next-release.js';
import {
  apply,
  button,
  expect,
  expectArrived,
  field,
  heading,
  openForm,
  savedHeading,
  test as base,
  untilCached,
} from './visitor.js';

const test = base.extend(shipping).extend({
  ship: ({ ship }, use) =>
    use(async (number, page) => {
      await ship(number, page);
      await expect(button(page, 'Update')).toBeVisible({ timeout: 60_000 });
    }),
});

const root = (page) => page.locator('html');

test('a release reloads nobody who is typing, even when another tab takes it', async ({
  page,
  context,
  network,
  server,
  ship,
}) => {
  await page.goto('/');
  await untilCached(page);
  await openForm(page, '/contact');
  await field(page, 'Message').fill('Half a sentence');
  const other = await context.newPage();
  await openForm(other);
  network.fail(faults.drop, isSubmission);
  const application = await apply(other);
  await expect(savedHeading(other)).toBeVisible();

  await ship(2, other);
  await expect(page.getByText('A new version is ready')).toBeAttached();
  await expect(button(page, 'Update')).toBeHidden();
  await expectNoAxeViolation(other);
  await button(other, 'Update').click();
  await expect(root(other)).toHaveAttribute('data-release', '2');
  await expect(field(page, 'Message')).toHaveValue('Half a sentence');

  network.goOffline();
  const navigation = page.getByRole('banner').getByRole('navigation').first();
  await navigation.getByRole('link', { name: 'Find Work' }).click();
  await expect(heading(page, 'Get Started')).toBeVisible();
  await expect(root(page)).not.toHaveAttribute('data-release');
  for (const path of PUBLIC_PAGES) {
    await other.goto(path);
    await expect(savedHeading(other)).toBeVisible();
  }

  network.restore();
  await button(page, 'Update').click();
  await expect(root(page)).toHaveAttribute('data-release', '2');
  await expectArrived(server, application);
});

test('a page that stays open through two releases updates to the later one', async ({
  page,
  ship,
}) => {
  await page.goto('/');
  await untilCached(page);
  await ship(2, page);
  const replaced = page.evaluate(async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    await new Promise((resolve) => waiting.addEventListener('statechange', resolve));
  });
  await ship(3, page);
  await replaced;
  await button(page, 'Update').click();
  await expect(root(page)).toHaveAttribute('data-release', '3');
});

test('cached pages follow a change of the server’s security policy', async ({ page, server }) => {
  await page.goto('/');
  await untilCached(page);
  await server.stop();
  await server.start({ settings: { SENTRY_DSN: 'http://key@localhost:9/1' } });
  const policyOf = async (path) => (await page.goto(path)).headers()['content-security-policy'];
  await expect.poll(() => policyOf('/privacy')).toContain('localhost:9');
});
