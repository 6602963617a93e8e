import { signInAsOwner } from '../desk/sign-in.js';
import { expect, expectNoAxeViolation, test as base } from '../support/fixtures.js';
import { startOutside } from './outside.js';

const test = base.extend({
  outside: async ({}, use) => {
    const outside = await startOutside();
    await use(outside);
    outside.close();
  },
  settings: ({ outside }, use) => use(outside.settings),
});

test('staff see failing services on any page, and Retry all clears them', async ({
  page,
  server,
  outside: { mail, receiver },
}) => {
  mail.refusal = [554, 'Relay access denied'];
  receiver.status = 410;
  await server.apply();
  await signInAsOwner(page, server);
  const banner = page.getByRole('complementary', { name: 'Failing services' });
  await expect(banner).toContainText(/Email: failing since .*2 waiting.*SMTP_URL/);
  await expect(banner).toContainText(/Webhook: failing since .*1 waiting.*answered 410/);

  await page.getByRole('link', { name: 'Settings' }).click();
  const services = page.getByRole('region', { name: 'What is on' });
  await expect(services.getByText('Failing', { exact: true })).toHaveCount(2);
  await expect(services.getByText('On', { exact: true })).toHaveCount(1);
  await expectNoAxeViolation(page);

  mail.refusal = null;
  receiver.status = 200;
  await banner.getByRole('button', { name: 'Retry all' }).click();
  await expect.poll(() => receiver.events.length).toBe(1);
  await expect(banner).toBeHidden();
  await expect(services.getByText('On', { exact: true })).toHaveCount(3);
});
