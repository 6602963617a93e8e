import { expectNoAxeViolation } from '../support/fixtures.js';
import {
  button,
  expect,
  field,
  fillApplication,
  inStore,
  openForm,
  test,
  thanks,
} from './visitor.js';

test.use({ viewport: { width: 390, height: 800 }, settings: { DEFAULT_COUNTRY: 'DE' } });

test('a number is read back in the server’s country, and the one chosen survives a reload', async ({
  page,
  server,
}) => {
  await openForm(page);
  await fillApplication(page);
  await field(page, 'Phone').fill('612 345 678');
  await expect(page.getByText('+49 6123 45678 (Germany)')).toBeVisible();
  await expect(page.locator('form').locator('input, select, textarea')).toHaveCount(5);
  await button(page, 'Another country').click();
  await expectNoAxeViolation(page);
  await button(page, 'Spain').click();
  await expect
    .poll(() => inStore(page, 'device', 'getAll'))
    .toContainEqual(
      expect.objectContaining({ values: expect.objectContaining({ phoneCountry: 'ES' }) }),
    );

  await page.reload();
  await expect(page.getByText('+34 612 34 56 78 (Spain)')).toBeVisible();
  await expect(field(page, 'Phone')).toHaveValue('612 345 678');
  await button(page, 'Start Chat').click();
  await expect(thanks(page)).toBeVisible();
  const [{ applicationId }] = await server.applications();
  expect((await server.desk(`/applications/${applicationId}`)).body.phoneE164).toBe('+34612345678');
});
