import { expectAllWorded, useLongWords } from '../support/long-words.js';
import { expect, test } from './fixtures.js';
import { button, PIN } from './steps.js';

test.use({ serviceWorkers: 'block', viewport: { width: 320, height: 640 } });

test('lengthened texts leave no visitor screen untranslated or clipped', async ({ page }) => {
  await page.route(
    ({ hostname }) => !['127.0.0.1', 'localhost'].includes(hostname),
    (route) => route.abort(),
  );
  await useLongWords(page);
  const press = (name) => page.getByRole('button', { name }).click();
  async function inspect(name) {
    await expect(page.getByRole('heading', { name }).first()).toBeVisible();
    await expectAllWorded(
      page,
      /^(Hirebell|linkedin\.com\S+|starts here\.|the address you type|[A-Z\d-]+)$/,
    );
  }
  await page.goto('/kiosk');
  await page.getByLabel('Tablet name').fill('Stand left');
  await page.getByLabel('Staff PIN').fill(PIN);
  await page.getByLabel('Visitors may scan a CV').uncheck();
  await button(page, 'Start kiosk').click();
  await inspect('Your next job');
  await press('Apply now');
  await inspect('Your application');
  await press('Read the privacy notice');
  await inspect('What we keep');
  await press('Back to the form');
  await press('Cancel');
  await press('Leave a message');
  await inspect('Write to our team');
  await page.locator('[name=name]').fill('Test Visitor');
  await page.locator('[name=email]').fill('visitor@example.com');
  await page.locator('textarea').first().fill('A made-up question.');
  await press('Send Message');
  await inspect('Thank you!');
});
