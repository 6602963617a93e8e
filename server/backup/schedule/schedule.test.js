/** @module-tag slow */
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../../../tests/backup/commands.js';
import { startOutside } from '../../../tests/follow-up/outside.js';
import { freshDatabase, startApp } from '../../../tests/support/test-app.js';
import { after, DAY, HOUR } from '../../contract/time.ts';
import { makeBackup } from '../make-backup.ts';

const STAFF = 'staff@example.com';

const failing = async (app) => (await app.desk('/follow-up/health')).body.failing;
const status = async (app) => (await app.desk('/backups')).body;

test('backups are made on time, kept by number whatever the clock said, and missed aloud', async () => {
  const folder = join((await freshDatabase()).DATA_DIR, 'backups');
  writeFileSync(folder, 'Not a folder.');
  const outside = await startOutside();
  onTestFinished(outside.close);
  const first = await startApp({
    ...outside.settings,
    STAFF_EMAILS: STAFF,
    BACKUP_DIR: folder,
    BACKUP_KEEP: '2',
  });
  await first.contact();
  await first.runner.drain();
  expect(await failing(first)).toMatchObject([{ id: 'backups' }]);
  expect(outside.mail.to(STAFF).map(({ subject }) => subject)).toContain('A backup failed');
  expect(await status(first)).toMatchObject({ schedule: { everyHours: 24, keep: 2 }, last: null });

  rmSync(folder);
  first.clock.advance(HOUR);
  await first.runner.drain();
  expect(await failing(first)).toEqual([]);
  const [made] = readdirSync(folder);
  await first.stop();

  const foreign = made.replace(/-\w+-/, '-0therone-');
  for (const name of [foreign, `${made}.1.partial`]) writeFileSync(join(folder, name), '');
  const app = await startApp(first.settings, { startsAt: first.clock.now() });
  const numbers = async () => {
    await app.runner.drain();
    return readdirSync(folder).flatMap((name) => (name === foreign ? [] : +name.split('-')[2]));
  };
  expect(await numbers()).toEqual([1]);
  app.clock.set(after(app.clock.now(), 365 * DAY));
  expect(await numbers()).toEqual([1, 2]);
  app.clock.set(after(app.clock.now(), -365 * DAY));
  await app.runner.drain();
  app.clock.advance(DAY);
  expect(await numbers()).toEqual([2, 3]);

  const { last } = await status(app);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining([foreign, basename(last.path)]));
  const gauges = await Promise.all(app.features.flatMap((feature) => feature.gauges?.() ?? []));
  expect(gauges.flat().find(({ name }) => name === 'last_backup_timestamp_seconds')).toMatchObject({
    samples: [{ value: Date.parse(last.at) / 1000 }],
  });
  const settings = await freshDatabase();
  await run(['restore', last.path], settings);
  expect(await (await startApp(settings)).messages()).toHaveLength(1);
}, 120_000);

test('a backup that would use up the reserve of the database’s disk is not begun', async () => {
  const app = await startApp();
  const folder = join(app.settings.DATA_DIR, 'backups');
  const order = { live: app.services.store.sqlitePath, target: join(folder, 'a.db'), at: '' };
  await expect(makeBackup({ ...order, reserveBytes: 2 ** 60 })).rejects.toThrow('no room');
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(!process.env.TEST_DATABASE_URL)(
  'on PostgreSQL staff hear that none is made',
  { tags: 'postgres' },
  async () => {
    const app = await startApp({ BACKUP_DIR: 'unused' }, { dialect: 'postgres' });
    expect(await status(app)).toEqual({ database: 'postgres', schedule: null, last: null });
    expect(await failing(app)).toMatchObject([{ cause: expect.stringContaining('pg_dump') }]);
  },
);
