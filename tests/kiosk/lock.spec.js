import { signInAsOwner } from '../desk/sign-in.js';
import { expect, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  applicant,
  applyWithFile,
  beginApplication,
  button,
  createEvent,
  enterPin,
  expectCounts,
  heading,
  openStaffPanel,
  PIN,
  startKiosk,
  submit,
  waitForOfflineCache,
} from './steps.js';

test('every address opens the kiosk, and only the PIN leaves it', async ({ page, network }) => {
  await page.clock.install();
  await startKiosk(page);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  await waitForOfflineCache(page);
  network.goOffline();
  await applyWithFile(page, applicant('One'));
  for (const path of ['/', '/desk', '/book-demo', '/nowhere']) {
    await page.goto(path);
    await expect(button(page, 'Apply now')).toBeVisible();
  }

  await button(page, 'Staff').click();
  for (const guess of ['0000', '1111', '1234', '2222']) {
    await enterPin(page, guess);
    await expect(page.getByText('That PIN is wrong.')).toBeVisible();
  }
  await inspectScreen(page, 'pin');
  await enterPin(page, '3333');
  await expect(page.getByText('Too many wrong tries.')).toBeVisible();

  await page.clock.setSystemTime('2040-01-01');
  await page.reload();
  await button(page, 'Staff').click();
  await expect(page.getByRole('button', { name: 'Try again in' })).toBeDisabled();
  await page.clock.fastForward(30_000);
  await page.keyboard.press('Shift');
  await enterPin(page, PIN);

  await button(page, 'Leave kiosk').click();
  await expect(page.getByRole('alertdialog')).toContainText('One entry is still on this tablet.');
  await inspectScreen(page, 'leave');
  const reloaded = page.waitForEvent('load');
  await button(page, 'Leave anyway').click();
  await reloaded;
  await expect(page.getByText('One entry has not been sent')).toBeVisible();
  await inspectScreen(page, 'setup-unsent');
  await button(page, 'Go to the site').click();
  await expect(page.getByRole('heading', { name: 'Hire smarter.' })).toBeVisible();
  await expect(page.locator('body')).not.toContainText('Test Applicant');

  await startKiosk(page);
  await openStaffPanel(page);
  await expectCounts(page, { captured: 1, waiting: 1 });
  await expect(page.getByRole('region', { name: 'Recent applicants' })).not.toContainText('Test');
});

test('staff pair after collecting, pair again once revoked, and reset a forgotten PIN', async ({
  page,
  network,
  server,
}) => {
  const { eventId, pairingCode } = await createEvent(server);
  const newCode = async () =>
    (await server.desk(`/events/${eventId}/pairing-code`, { method: 'POST' })).body.pairingCode;
  const underEvent = async () => (await server.desk(`/applications?event=${eventId}`)).body.items;

  await page.goto('/kiosk');
  await page.getByLabel('Tablet name').fill('Stand left');
  await page.getByLabel('Staff PIN').fill(PIN);
  await page.getByLabel('Pairing code').fill(pairingCode);
  await waitForOfflineCache(page);
  network.goOffline();
  await button(page, 'Start kiosk').click();
  await expect(page.getByText('Or leave it empty, and pair later.')).toBeVisible();
  network.restore();
  await startKiosk(page);
  await applyWithFile(page, applicant('One'));
  await expect.poll(() => server.applications()).toHaveLength(1);

  await openStaffPanel(page);
  await button(page, 'Pair with an event').click();
  await page.getByLabel('Pairing code').fill('WRONG-CODE');
  await button(page, 'Pair this tablet').click();
  await expect(page.getByLabel('Pairing code')).toHaveAttribute('aria-invalid', 'true');
  await inspectScreen(page, 'pairing');
  await page.getByLabel('Pairing code').fill(` ${pairingCode.toLowerCase()} `);
  await button(page, 'Pair this tablet').click();
  await expect(page.getByText('Stand left · Spring Careers Fair')).toBeVisible();
  expect(await underEvent()).toHaveLength(1);
  await button(page, 'Back to kiosk').click();

  const [{ tabletId }] = (await server.desk('/tablets')).body.items;
  await server.desk(`/tablets/${tabletId}/token`, { method: 'DELETE' });
  await beginApplication(page, applicant('Two'));
  await page.getByLabel('CV to follow').check();
  await submit(page);
  await button(page, 'Next applicant').click();
  await openStaffPanel(page);
  await expectCounts(page, { captured: 2, delivered: 1, waiting: 1 });
  await button(page, 'Pair again').click();
  const usedCode = await newCode();
  await page.getByLabel('Pairing code').fill(usedCode);
  await button(page, 'Pair this tablet').click();
  await expectCounts(page, { captured: 2, delivered: 2 });
  await expect(button(page, 'Pair again')).toBeHidden();
  expect(await underEvent()).toHaveLength(2);
  await button(page, 'Back to kiosk').click();

  await button(page, 'Staff').click();
  await button(page, 'Forgotten it?').click();
  await page.getByLabel('New PIN').fill('9753');
  await page.getByLabel('Pairing code').fill(usedCode);
  await button(page, 'Reset the PIN').click();
  await expect(page.getByLabel('Pairing code')).toHaveAttribute('aria-invalid', 'true');
  await inspectScreen(page, 'reset-pin');
  await page.getByLabel('Pairing code').fill(await newCode());
  await button(page, 'Reset the PIN').click();
  await button(page, 'Back to kiosk').click();
  await button(page, 'Staff').click();
  await enterPin(page, PIN);
  await expect(page.getByText('That PIN is wrong.')).toBeVisible();
  await enterPin(page, '9753');
  await expect(heading(page, 'Staff panel')).toBeVisible();
});

test('starting the kiosk signs the tablet out of the desk', async ({ page, server }) => {
  const inboxStatus = () =>
    page.evaluate(async () => (await fetch('/api/desk/applications')).status);
  await signInAsOwner(page, server);
  expect(await inboxStatus()).toBe(200);
  await startKiosk(page, { origin: server.url });
  await expect.poll(inboxStatus).toBe(401);
});
