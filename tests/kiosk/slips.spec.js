import { expect, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  addNote,
  applicant,
  beginApplication,
  button,
  createEvent,
  heading,
  openStaffPanel,
  recordsUnder,
  rowOf,
  startKiosk,
  waitForOfflineCache,
} from './steps.js';

/**
 * Taps, waits for `next`, and taps the same place 300 ms after the first by the touch
 * screen's own clock, however slow the machine is.
 */
async function doubleTap(page, control, next) {
  const session = await page.context().newCDPSession(page);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const touchPoints = [{ x: x + width - 40, y: y + height / 2 }];
  const tapAt = async (timestamp) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
  };
  const start = Date.now() / 1000 - 0.4;
  await tapAt(start);
  await expect(next).toBeVisible();
  const released = await page.evaluateHandle(() => ({
    promise: new Promise((resolve) => addEventListener('mouseup', () => setTimeout(resolve), true)),
  }));
  await tapAt(start + 0.3);
  await released.evaluate(({ promise }) => promise);
}

test('a slip of the finger or a restart loses nothing, and sends nothing that was taken back', async ({
  page,
  context,
  network,
  server,
}) => {
  const { eventId, pairingCode } = await createEvent(server);
  const person = applicant('One');
  await context.grantPermissions(['camera']);
  await startKiosk(page, { code: pairingCode });
  await waitForOfflineCache(page);
  await expect(page.getByText('Say who you are')).toBeVisible();
  await beginApplication(page, person);

  await test.step('a double tap does not reach the next screen', async () => {
    await button(page, 'Photograph a paper CV').click();
    await button(page, 'Take photo').click();
    await expect(button(page, 'Use this page')).toBeVisible();
    await doubleTap(page, button(page, 'Back to the form'), button(page, 'Cancel'));
    await expect(page.getByLabel('Name')).toHaveValue(person.name);
    await button(page, 'Review the photos').click();
    await button(page, 'Back to the form').dblclick();
    await expect(page.getByLabel('Name')).toHaveValue(person.name);
  });

  await test.step('a role can be unchosen, but not by a double tap', async () => {
    const role = page.getByLabel('Data analyst');
    await role.dblclick();
    await expect(role).toBeChecked();
    await role.press('Space');
    await expect(role).not.toBeChecked();
    await role.press('Space');
    await expect(role).toBeChecked();
    await role.click();
    await expect(role).not.toBeChecked();
  });

  await test.step('"CV to follow" keeps the photos, and Remove does not', async () => {
    await page.getByLabel('CV to follow').check();
    await expect(page.getByText('is not sent, unless you untick this')).toBeVisible();
    await inspectScreen(page, 'application-set-aside');
    await page.getByLabel('CV to follow').uncheck();
    await expect(page.getByText('Photographed CV.pdf')).toBeVisible();
    await button(page, 'Review the photos').click();
    await button(page, 'Remove').click();
    await button(page, 'Back to the form').click();
    await button(page, 'Submit application').click();
    await expect(page.getByText('CV Required')).toBeVisible();
    await page.getByLabel('CV to follow').check();
    await doubleTap(page, button(page, 'Submit application'), heading(page, 'Thank you!'));
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  });

  await test.step('a waiting note and the link outlast a restart', async () => {
    await expect(page.getByText('has reached our team')).toBeVisible();
    await button(page, 'Next applicant').click();
    network.goOffline();
    await openStaffPanel(page);
    await expect(page.getByLabel('Show the live demo')).toBeHidden();
    await addNote(page, person, { rating: 4, text: 'Asked sharp questions.' });
    await button(page, 'Save note').click();
    await expect(page.getByText('Rated 4 of 5')).toBeVisible();
    await page.reload();
    await openStaffPanel(page);
    const row = rowOf(page, 'Recent applicants', 'Applicant 1');
    await button(row, 'Show QR').click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    await button(page, 'Close').click();
    await button(row, 'Change note').click();
    await expect(page.getByLabel('Private note')).toHaveValue('Asked sharp questions.');
    await expect(page.getByRole('radio', { name: '4 of 5' })).toBeChecked();
  });

  expect(await recordsUnder(server, eventId)).toMatchObject([{ ...person, role: null, cv: null }]);
});
