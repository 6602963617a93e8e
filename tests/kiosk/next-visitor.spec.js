import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makePdf } from '../support/documents.js';
import { faults, isSubmission } from '../support/fault-proxy.js';
import { copyOfBuild } from '../support/server-process.js';
import { expect, test, WITH_DEMO } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  applicant,
  beginApplication,
  button,
  heading,
  openStaffPanel,
  pickCv,
  startKiosk,
  storedText,
  submit,
  waitForOfflineCache,
} from './steps.js';

test.use({ settings: WITH_DEMO });

async function expectNothingOfTheLastVisitor(page) {
  await button(page, 'Apply now').click();
  for (const field of await page.getByRole('textbox').all()) {
    await expect(field).toHaveAttribute('autocomplete', 'off');
    for (const keys of ['z', 'z', 'Shift+z', 'v']) await field.press(`ControlOrMeta+${keys}`);
    await expect(field).toHaveValue('');
  }
  expect(await page.content()).not.toMatch(/Test Applicant|applicant\.one|Photographed/);
  await button(page, 'Cancel').click();
}

test('the next visitor tries undo, redo, paste, Back and reload, and finds nothing @main', async ({
  page,
  network,
}) => {
  await page.goto('/');
  await startKiosk(page);
  await waitForOfflineCache(page);
  network.goOffline();

  const person = applicant('One');
  await beginApplication(page, { ...person, name: '' });
  const name = page.getByLabel('Name');
  await name.pressSequentially(person.name);
  await name.press('ControlOrMeta+a');
  await name.press('ControlOrMeta+c');
  await pickCv(page, person);
  await page.goBack();
  await expect(name).toHaveValue(person.name);
  await submit(page);
  await expect(page.locator('body')).not.toContainText(person.name);
  await button(page, 'Next applicant').click();
  await expectNothingOfTheLastVisitor(page);

  await page.goBack();
  await page.goBack();
  await expectNothingOfTheLastVisitor(page);

  await beginApplication(page, applicant('Two'));
  await page.reload();
  await expectNothingOfTheLastVisitor(page);
  expect(await storedText(page)).not.toContain('Test Applicant Two');
});

test('whatever is left alone for a minute is cleared, after a warning that can be extended', async ({
  page,
  context,
  network,
}) => {
  await context.grantPermissions(['camera']);
  await page.clock.install();
  await startKiosk(page);
  const warning = page.getByRole('alertdialog', { name: 'Are you still there?' });

  await beginApplication(page, applicant('One'));
  await page.clock.fastForward(30_000);
  await expect(warning).toBeVisible();
  await button(warning, 'I’m still here').click();
  await expect(page.getByLabel('Phone')).toBeFocused();
  await page.clock.fastForward(30_000);
  await expect(warning).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveValue('Test Applicant One');
  await inspectScreen(page, 'idle-warning');
  await page.clock.fastForward(30_000);
  await expectNothingOfTheLastVisitor(page);

  await test.step('whoever finds it abandoned can clear it at once', async () => {
    await beginApplication(page, applicant('One'));
    await page.clock.fastForward(30_000);
    await button(warning, 'Clear it now').click();
    await expectNothingOfTheLastVisitor(page);
  });

  await test.step('photos go, and the camera is let go', async () => {
    await beginApplication(page, applicant('One'));
    await button(page, 'Photograph a paper CV').click();
    await button(page, 'Take photo').click();
    await button(page, 'Add a page').click();
    await expect(button(page, 'Take photo')).toBeEnabled();
    const camera = await page.locator('video').evaluateHandle((video) => video.srcObject);
    await page.clock.fastForward(60_000);
    await expect.poll(() => camera.evaluate((stream) => stream.active)).toBe(false);
    await button(page, 'Apply now').click();
    await button(page, 'Photograph a paper CV').click();
    await expect(heading(page, 'Photograph page 1')).toBeVisible();
    await page.clock.fastForward(60_000);
  });

  await test.step('the demo ends', async () => {
    await button(page, 'Play a sample call').click();
    await expect(button(page, 'Stop the sample')).toBeVisible();
    await page.clock.fastForward(30_000);
    await expect(page.getByText('this screen clears in')).toBeVisible();
    await inspectScreen(page, 'attract-demo-idle');
    await page.clock.fastForward(30_000);
    await expect(page.getByText('Sample call', { exact: true })).toBeHidden();
    await expect(page.getByText('this screen clears in')).toBeHidden();
  });

  await test.step('the staff panel locks itself', async () => {
    await openStaffPanel(page);
    await page.clock.fastForward(60_000);
    await button(page, 'Staff').click();
    await expect(page.getByLabel('Staff PIN')).toHaveValue('');
    await button(page, 'Back').click();
  });

  await test.step('and during a long sync it keeps only the progress on show', async () => {
    network.fail(faults.hang, isSubmission);
    // Large enough to be allowed more than a minute.
    const buffer = await makePdf(undefined, { size: 4_000_000 });
    await beginApplication(page, applicant('One'));
    await page
      .getByLabel('Upload CV')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
    await submit(page);
    await button(page, 'Next applicant').click();
    await openStaffPanel(page);
    await button(page, 'Sync now').click();
    await expect(page.getByRole('progressbar', { name: '0 of 1 tried' })).toBeVisible();
    await page.clock.fastForward(60_000);
    await expect(page.getByLabel('Staff PIN')).toBeVisible();
    await expect(page.getByText('Keep this open')).toBeVisible();
    await inspectScreen(page, 'pin-during-sync');
  });
});

test('a release that ships while someone types waits until they have gone', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await startKiosk(page);
  await waitForOfflineCache(page);
  await page.evaluate(() => (window.isFirstRelease = true));
  const person = applicant('One');
  await beginApplication(page, person);

  const release = copyOfBuild();
  try {
    const worker = join(release.path, 'dist/web/sw.js');
    appendFileSync(worker, '\n// The next release.');
    for (const ending of ['.br', '.gz']) rmSync(worker + ending, { force: true });
    await server.stop();
    await server.start({ root: release.path });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    const isWaiting = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await expect.poll(isWaiting).toBe(true);

    await page.clock.fastForward(10_000);
    await pickCv(page, person);
    await submit(page);
    await page.clock.fastForward(10_000);
    expect(await isWaiting()).toBe(true);
    expect(await page.evaluate(() => window.isFirstRelease)).toBe(true);

    const reloaded = page.waitForEvent('load');
    await button(page, 'Next applicant').click();
    await reloaded;
    await expect(button(page, 'Apply now')).toBeVisible();
    expect(await isWaiting()).toBe(false);
    await expect.poll(() => server.applications()).toMatchObject([person]);
  } finally {
    release.remove();
  }
});
