import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { OWNER } from '../desk/accounts.js';
import { button, expectCounts, heading, openStaffPanel, pickCv } from '../kiosk/steps.js';
import { sha256 } from '../support/documents.js';
import { expect, test } from '../support/fixtures.js';
import { loadStorage } from './browser-storage.js';
import { RELEASES } from './versions.js';

async function expectArrived(server, { waiting, message }) {
  for (const person of waiting) {
    async function records() {
      const copies = (await server.applications()).filter(({ email }) => email === person.email);
      return Promise.all(
        copies.map(
          async ({ applicationId }) => (await server.desk(`/applications/${applicationId}`)).body,
        ),
      );
    }
    await expect.poll(records).toMatchObject([person]);
    const [{ applicationId }] = await records();
    if (person.cv) expect(sha256(await server.cvOf(applicationId))).toBe(person.cv.sha256);
  }
  if (message) await expect.poll(server.messages).toContainEqual(expect.objectContaining(message));
}

for (const { version, bytes, json, path } of RELEASES) {
  test.describe(`what a device held under ${version}`, () => {
    const { site, kiosk } = json('devices.json');

    test.beforeEach(async ({ server, consoleErrors }) => {
      // The storage is put back from a page that is not the app's, and so names no icon.
      consoleErrors.allow(/favicon\.ico$/);
      await server.stop();
      writeFileSync(
        join(server.settings.DATA_DIR, 'hirebell.db'),
        gunzipSync(bytes('sqlite.db.gz')),
      );
      await server.start();
    });

    async function openWith(page, file) {
      await page.goto('/api/health');
      await page.evaluate(loadStorage, String(bytes(file)));
      await page.goto('/');
    }

    test("a visitor's outbox is delivered", async ({ page, server }) => {
      await openWith(page, 'site-outbox.json');
      await expectArrived(server, site);
    });

    test("a tablet's outbox is delivered, and its lock, pairing and PIN still hold", async ({
      page,
      server,
    }) => {
      await openWith(page, 'kiosk-outbox.json');
      await expectArrived(server, kiosk);
      await openStaffPanel(page, kiosk.pin);
      await expectCounts(page, { captured: 4, delivered: 4 });
    });

    test('a "CV to follow" link that it showed still takes a CV', async ({ page }) => {
      await page.goto(kiosk.cvLink);
      await pickCv(page, { name: 'cv' });
      await button(page, 'Send CV').click();
      await expect(heading(page, 'Your CV has arrived')).toBeVisible();
    });

    test('its rescue file is imported', async ({ page, server }) => {
      await page.goto('/desk/events/import');
      await page.getByLabel('Email').fill(OWNER.email);
      await page.getByLabel('Password').fill(OWNER.password);
      await button(page, 'Sign in').click();
      await page.getByLabel('Rescue files').setInputFiles(path('rescue.age'));
      await page.getByLabel('Passphrase').fill(kiosk.passphrase);
      await button(page, 'Open files').click();
      await button(page, 'Import').click();
      await expect(heading(page, 'Import finished')).toBeVisible();
      await expectArrived(server, kiosk);
    });
  });
}
