import { faults } from '../support/fault-proxy.js';
import { expect, test } from './fixtures.js';
import {
  applicant,
  applyWithFile,
  button,
  fillIn,
  heading,
  pickCv,
  startKiosk,
  submit,
} from './steps.js';

const LATER_SCREENS = '**/assets/later-screens-*.js';
const BACKGROUND = '**/assets/background-*.js';

// A worker would answer from its cache, where no test can hold a file back.
test.use({ serviceWorkers: 'block' });

test('a tap that comes before the forms have loaded opens its form once they have', async ({
  page,
}) => {
  await startKiosk(page);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(LATER_SCREENS, (route) => released.then(() => route.continue()));
  await page.reload();
  await button(page, 'Leave a message').click();
  await expect(button(page, 'Apply now')).toBeVisible();

  release();
  await expect(page.getByLabel('Message', { exact: true })).toBeVisible();
});

test('a kiosk whose forms cannot load says so, and one that has them needs no network', async ({
  page,
  network,
  consoleErrors,
}) => {
  consoleErrors.allow(/dynamically imported module/);
  await startKiosk(page);
  await page.route(LATER_SCREENS, (route) => route.abort());
  await page.reload();
  await expect(button(page, 'Start again')).toBeVisible();
  await page.unroute(LATER_SCREENS);
  await button(page, 'Start again').click();
  await expect(page.getByLabel('Email')).toBeAttached();

  network.goOffline();
  await button(page, 'Apply now').click();
  await fillIn(page, applicant('One'));
  await pickCv(page, applicant('One'));
  await submit(page);
  await expect(page.getByText('Saved on this device')).toBeVisible();
});

test('what was waiting is sent even though the forms cannot load', async ({
  page,
  server,
  network,
  consoleErrors,
}) => {
  consoleErrors.allow(/dynamically imported module/);
  await startKiosk(page);
  network.fail(faults.drop, ({ method }) => method === 'POST');
  await applyWithFile(page, applicant('One'));
  await page.goto('about:blank');
  network.restore();
  expect(await server.applications()).toEqual([]);

  await page.route(LATER_SCREENS, (route) => route.abort());
  await page.goto('/kiosk');
  await expect(button(page, 'Start again')).toBeVisible();
  await expect.poll(() => server.applications()).toMatchObject([applicant('One')]);
});

test('no form is offered if the sender cannot load', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/dynamically imported module/);
  await startKiosk(page);
  await page.route(BACKGROUND, (route) => route.abort());
  await page.reload();
  await expect(button(page, 'Start again')).toBeVisible();
  await expect(button(page, 'Apply now')).toBeHidden();
});

test('a launch whose storage never answers says so', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  });
  await page.goto('/kiosk');
  await expect(heading(page, 'This tablet’s storage is not answering')).toBeVisible();
});
