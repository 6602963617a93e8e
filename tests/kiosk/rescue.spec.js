import { readFileSync } from 'node:fs';
import { signInAsOwner } from '../desk/sign-in.js';
import { expect, TABLET, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  addNote,
  applicant,
  applyWithFile,
  beginApplication,
  button,
  createEvent,
  expectCounts,
  heading,
  openStaffPanel,
  recordsUnder,
  startKiosk,
  submit,
  waitForOfflineCache,
} from './steps.js';

test('a tablet that cannot get online is rescued by file, and its later sync adds nothing', async ({
  newDevice,
  page: desk,
  network,
  server,
}) => {
  const { eventId, pairingCode } = await createEvent(server);
  const page = await newDevice({ ...TABLET, baseURL: network.url }).open();
  await startKiosk(page, { code: pairingCode });
  await waitForOfflineCache(page);
  network.goOffline();
  await page.reload();

  const { cv, ...withFile } = await applyWithFile(page, applicant('One'));
  await beginApplication(page, applicant('Two'));
  await page.getByLabel('CV to follow').check();
  await submit(page);
  await button(page, 'Next applicant').click();
  await openStaffPanel(page);
  const note = { rating: 4, text: 'Wants to start in June.' };
  await addNote(page, withFile, note);
  await button(page, 'Save note').click();

  await expect(heading(page, 'A private note')).toBeVisible();
  await button(page, 'Make a rescue file').click();
  const passphrase = await page.getByRole('code').innerText();
  const downloading = page.waitForEvent('download');
  await button(page, 'Save part 1 of 1').click();
  const download = await downloading;
  const buffer = readFileSync(await download.path());
  expect(buffer.toString('latin1')).toMatch(/^age-encryption/);
  expect(buffer.includes(withFile.email)).toBe(false);
  await inspectScreen(page, 'rescue');
  await button(page, 'Back').click();
  await expectCounts(page, { captured: 2, waiting: 2 });

  await signInAsOwner(desk, server);
  await desk.goto(`${server.url}/desk/events/import`);
  const file = { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
  await desk.getByLabel('Rescue files').setInputFiles(file);
  await desk.getByLabel('Passphrase').fill(passphrase);
  await button(desk, 'Open files').click();
  await button(desk, 'Import').click();
  await expect(heading(desk, 'Import finished')).toBeVisible();

  const rescued = [
    { ...withFile, notes: [note] },
    { ...applicant('Two'), cv: null },
  ];
  const records = await recordsUnder(server, eventId);
  expect(records).toMatchObject(rescued);
  expect(await server.cvOf(records[0].applicationId)).toEqual(cv);

  network.restore();
  await page.reload();
  await openStaffPanel(page);
  await expect(page.getByText('Everything has reached the server.')).toBeVisible();
  await expectCounts(page, { captured: 2, delivered: 2 });
  expect(await server.applications()).toHaveLength(2);
  expect(await recordsUnder(server, eventId)).toMatchObject(rescued);
});
