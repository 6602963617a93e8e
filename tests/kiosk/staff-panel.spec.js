import { faults, isSubmission } from '../support/fault-proxy.js';
import { expect, test, WITH_DEMO } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  applicant,
  applyWithFile,
  button,
  createEvent,
  expectCounts,
  openStaffPanel,
  rowOf,
  startKiosk,
  waitForOfflineCache,
} from './steps.js';

test.use({ settings: WITH_DEMO });

const LIST = 'Still on this tablet';

test('in a Safari tab, staff are told to install first; in the installed app they are not', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const value = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15';
    Object.defineProperties(navigator, {
      userAgent: { value },
      maxTouchPoints: { value: 5 },
      standalone: { value: location.search === '?installed' },
    });
  });
  await page.goto('/kiosk?installed');
  await expect(button(page, 'Start kiosk')).toBeVisible();
  await expect(page.getByText('Install the app first')).toBeHidden();

  await page.goto('/kiosk');
  await expect(page.getByText('Install the app first')).toBeVisible();
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  await inspectScreen(page, 'setup');
  await startKiosk(page);
  await openStaffPanel(page);
  await expect(rowOf(page, 'Readiness', 'Needs attentionInstalled')).toContainText('after a week');
});

test('a refused wake lock stops nothing, has its remedy, and is asked for again', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!window.isGranting) throw new DOMException('Battery saver.', 'NotAllowedError');
      window.locks.push({ released: false });
      return window.locks.at(-1);
    };
  });
  await startKiosk(page);
  await applyWithFile(page, applicant('One'));
  await expect.poll(() => server.applications()).toHaveLength(1);
  await openStaffPanel(page);
  const line = rowOf(page, 'Readiness', 'Wake lock');
  await expect(line).toContainText('Turn off auto-lock');

  await page.evaluate(() => (window.isGranting = true));
  await button(page, 'Check again').click();
  await expect(line).toContainText('The screen stays on.');
  await page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect
    .poll(() => page.evaluate(() => window.locks))
    .toEqual([{ released: true }, { released: false }]);
});

test('staff check a tablet the evening before, and choose what visitors get', async ({
  page,
  context,
  network,
  server,
}) => {
  await page.clock.install({ time: Date.now() + 3.2 * 3_600_000 });
  await startKiosk(page);
  await waitForOfflineCache(page);
  await expect(button(page, 'Try Live Demo')).toBeVisible();
  // The browser still says that it is online.
  network.goOffline();
  await page.clock.fastForward(60_000);
  await expect(page.getByText('Say who you are')).toBeVisible();
  network.restore();
  await page.clock.fastForward(60_000);
  await expect(button(page, 'Try Live Demo')).toBeVisible();
  await openStaffPanel(page);
  const line = (title) => rowOf(page, 'Readiness', title);
  await expect(line('Cached for offline')).toContainText('The kiosk opens with no network.');
  await expect(line('Clock')).toContainText('3 hours ahead of the server');
  await expect(line('Test the camera')).toContainText('not been allowed yet');
  await context.grantPermissions(['camera']);
  await button(page, 'Test the camera').click();
  await expect(line('Test the camera')).toContainText('It works');

  network.failNext(faults.tooLarge);
  await button(page, 'Run the trial').click();
  await expect(line('Trial upload')).toContainText('raise its upload limit');
  await button(page, 'Run the trial').click();
  await expect(line('Trial upload')).toContainText('20 MB went through');
  expect(await server.applications()).toEqual([]);

  await page.getByLabel('Visitors may pick a file').uncheck();
  await page.getByLabel('Show the live demo').uncheck();
  await inspectScreen(page, 'staff-panel-new');
  await button(page, 'Back to kiosk').click();
  await expect(button(page, 'Try Live Demo')).toBeHidden();
  await button(page, 'Apply now').click();
  await expect(page.getByLabel('Upload CV')).toBeHidden();
  await button(page, 'Submit application').click();
  await expect(page.getByText('Please add your CV.')).toBeVisible();
  await inspectScreen(page, 'application-camera-only');
});

/** Gives each waiting entry's key by its name, after cutting short the CV of `damaged`. */
function damageOneAndListKeys(page, damaged) {
  return page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('hirebell'));
    const stores = database.transaction(['entries', 'files'], 'readwrite');
    const entries = await result(stores.objectStore('entries').getAll());
    const keys = Object.fromEntries(entries.map(({ key, fields }) => [fields.name, key]));
    await result(stores.objectStore('files').put(new ArrayBuffer(3), keys[name]));
    database.close();
    return keys;
  }, damaged.name);
}

test('a refused, a failing and a corrupt entry hold nobody up, and show only behind the PIN', async ({
  page,
  network,
  server,
}) => {
  await startKiosk(page, { code: (await createEvent(server)).pairingCode });
  await waitForOfflineCache(page);
  network.goOffline();
  const [refused, failing, corrupt, sound] = ['One', 'Two', 'Three', 'Four'].map(applicant);
  for (const person of [refused, failing, corrupt, sound]) await applyWithFile(page, person);
  const keys = await damageOneAndListKeys(page, corrupt);

  const message = 'Phone is not one that we can call.';
  const faultByKey = {
    [keys[refused.name]]: faults.json(400, {
      code: 'invalid',
      message,
      fields: { phone: message },
    }),
    [keys[failing.name]]: faults.serverError,
  };
  network.fail(
    (context) => (faultByKey[context.request.headers['idempotency-key']] ?? faults.pass)(context),
    isSubmission,
  );
  await page.reload();
  await expect.poll(() => server.applications()).toMatchObject([sound]);
  await expect(button(page, 'Apply now')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('Test Applicant');

  await openStaffPanel(page);
  await expectCounts(page, { captured: 4, delivered: 1, waiting: 1, parked: 2 });
  await expect(rowOf(page, LIST, refused.name)).toContainText(message);
  await expect(rowOf(page, LIST, failing.name)).toContainText('The server had a problem');
  await expect(rowOf(page, LIST, corrupt.name)).toContainText('can no longer be read');
  await inspectScreen(page, 'staff-panel-parked');

  await button(rowOf(page, LIST, refused.name), 'Correct').click();
  await expect(page.getByLabel('Phone')).toHaveAttribute('aria-invalid', 'true');
  await inspectScreen(page, 'correction');
  network.restore();
  await page.getByLabel('Phone').fill('+1 202 555 0199');
  await button(page, 'Save and send').click();
  await button(rowOf(page, LIST, corrupt.name), 'Discard').click();
  await inspectScreen(page, 'discard');
  await button(page, 'Discard for good').click();
  await button(page, 'Sync now').click();
  await expect(page.getByText('Everything has reached the server.')).toBeVisible();

  await expect
    .poll(async () => (await server.desk('/tablets')).body.items)
    .toMatchObject([{ captured: 4, arrived: 3, discarded: 1, gaps: [] }]);
  const arrived = await server.applications();
  expect(arrived).toHaveLength(3);
  expect(arrived.find(({ name }) => name === refused.name)).toMatchObject({
    phone: '+1 202 555 0199',
    cv: { name: `${refused.name}.pdf` },
  });
});
