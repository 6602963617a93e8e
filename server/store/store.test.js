import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { describeOnEachDatabase, freshDatabase, startApp } from '../../tests/support/test-app.js';
import { refund, spend } from './counters.ts';
import { secretNamed } from './secrets.ts';

// Killing a process cannot show a missing sync: only a power cut can.
test.each([
  ['journal_mode', 'wal'],
  ['synchronous', 2],
  ['fullfsync', 1],
  ['foreign_keys', 1],
  ['secure_delete', 1],
])('SQLite runs with %s = %s', async (pragma, value) => {
  const { db } = await startApp();
  expect((await sql`pragma ${sql.raw(pragma)}`.execute(db)).rows).toEqual([{ [pragma]: value }]);
});

test.skipIf(!process.env.TEST_DATABASE_URL)(
  'instances that start together share one new database',
  { tags: 'postgres' },
  async () => {
    const settings = await freshDatabase('postgres');
    const apps = await Promise.all([1, 2, 3].map(() => startApp(settings)));
    const secrets = await Promise.all(apps.map(({ db }) => secretNamed(db, 'shared')));
    expect(new Set(secrets.map((secret) => secret.toString('hex'))).size).toBe(1);
  },
);

describeOnEachDatabase('the store', ({ startApp: start }) => {
  test('refuses a database that a newer release wrote', async () => {
    const app = await start();
    await sql`insert into kysely_migration values ('999-later', '2099-01-01')`.execute(app.db);
    await app.stop();
    await expect(start(app.settings)).rejects.toThrow('written by a newer Hirebell');
  });

  test('an allowance holds under a race, takes refunds, and opens again with time', async () => {
    const { db } = await start();
    const allowance = { name: 'calls', limit: 3, windowMs: 1000 };
    const isAllowed = async (ms) => (await spend(db, allowance, new Date(ms))).isAllowed;

    expect(await isAllowed(0)).toBe(true);
    await refund(db, 'calls');
    const race = await Promise.all(Array.from({ length: 8 }, () => isAllowed(999)));
    expect(race.filter(Boolean)).toHaveLength(3);
    expect(await isAllowed(1000)).toBe(true);
  });
});
