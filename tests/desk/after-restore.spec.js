import { join } from 'node:path';
import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { runHirebell } from '../support/server-process.js';
import { startRecordingServer } from '../voice/recording-server.js';
import { OWNER, cookieClient, linkIn } from './accounts.js';
import { panel } from './screen.js';
import { signIn } from './sign-in.js';

const receiverTest = test.extend({
  receiver: async ({}, use) => {
    const receiver = { status: 503 };
    const { url, requests, close } = await startRecordingServer(() => [receiver.status, {}]);
    await use(Object.assign(receiver, { url, requests }));
    close();
  },
  settings: ({ receiver }, use) =>
    use({
      WEBHOOK_URL: receiver.url,
      WEBHOOK_SECRET: `whsec_${Buffer.alloc(32).toString('base64')}`,
    }),
});

receiverTest(
  'after a restore the owner decides which held jobs go out',
  async ({ page, server, receiver }) => {
    await expect.poll(() => linkIn(server.output())).toBeDefined();
    await cookieClient(server.url).accept(linkIn(server.output()), OWNER);
    await server.apply({ name: 'Test Discarded', email: 'one@example.com' });
    await server.apply({ name: 'Test Released', email: 'two@example.com' });
    await server.stop();
    const backup = join(server.settings.DATA_DIR, 'copy.db');
    for (const command of ['backup', 'restore']) {
      expect(await runHirebell([command, backup], server.settings)).toMatchObject({ code: 0 });
    }
    receiver.requests.length = 0;
    receiver.status = 200;
    await server.start({ settings: { BACKUP_DIR: join(server.settings.DATA_DIR, 'backups') } });

    await page.goto('/desk');
    await signIn(page, OWNER);
    await expect(page.getByRole('complementary', { name: 'After a restore' })).toContainText(
      '2 outgoing jobs',
    );
    await expectNoAxeViolation(page);
    await page.getByRole('link', { name: 'Decide what goes out' }).click();
    await expect(panel(page, 'Backups')).toContainText(/the last 7 are kept.*Last backup: /);
    const held = panel(page, 'Held after a restore').getByRole('listitem');
    await held
      .filter({ hasText: 'Test Discarded' })
      .getByRole('button', { name: 'Discard' })
      .click();
    await expect(held).toHaveText([/Test Released/]);
    expect(receiver.requests).toEqual([]);

    await page.getByRole('button', { name: 'Release all' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Release' }).click();
    await expect(held).toHaveCount(0);
    await expect
      .poll(() => receiver.requests.map(({ body }) => body))
      .toEqual([expect.stringContaining('Test Released')]);
  },
);
