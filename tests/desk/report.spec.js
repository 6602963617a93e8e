import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { panel, rowsOf, section } from './screen.js';
import { signInAsOwner } from './sign-in.js';

test('the report draws what a fair brought, and a bar leads to its people', async ({
  page,
  server,
}) => {
  const fair = { name: '<b>Test</b> Fair', timeZone: 'Europe/Berlin' };
  const { eventId } = (await server.desk('/events', { json: fair })).body;
  for (const [number, hour] of [9, 9, 10, 10, 10, 12].entries()) {
    await server.apply({
      name: `Test Person ${number}`,
      email: `person${number}@example.com`,
      eventId,
      capturedAt: new Date(Date.UTC(2026, 2, 2, hour, 15)).toISOString(),
      ...(number > 1 && { tabletId: 'tablet' }),
    });
  }
  await server.apply({ name: 'Test Elsewhere' });
  await server.desk('/applications', { method: 'PATCH', json: { ids: [3], status: 'hired' } });
  await signInAsOwner(page, server);

  await section(page, 'Report').click();
  await expect(page.getByRole('link', { name: `Kiosk at ${fair.name} 4` })).toBeVisible();
  await page.getByLabel('Event', { exact: true }).selectOption(fair.name);
  const byHour = panel(page, 'By the hour');
  await byHour.getByText('Show as a table').click();
  await expect(byHour.getByRole('row', { name: /11\sAM 3 50%/ })).toBeVisible();
  await expectNoAxeViolation(page);

  await page.getByRole('link', { name: 'Hired 1' }).click();
  await expect(rowsOf(page).getByRole('link')).toHaveText(['Test Person 2']);
});
