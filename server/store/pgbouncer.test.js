import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findPgBouncer, startPgBouncer } from '../../tests/support/pgbouncer.js';
import { countRows, freshDatabase, startApp } from '../../tests/support/test-app.js';

test.skipIf(!findPgBouncer() && !process.env.CI)(
  'behind PgBouncer in transaction mode, instances start together and again, and keep no lock',
  { tags: 'postgres' },
  async () => {
    const direct = await freshDatabase('postgres');
    const settings = { ...direct, DATABASE_URL: await startPgBouncer(direct.DATABASE_URL) };
    const apps = await Promise.all([1, 2, 3].map(() => startApp(settings)));
    const key = crypto.randomUUID();
    const answers = await Promise.all(apps.map((app) => app.contact({}, { key })));
    expect(new Set(answers.map(({ body }) => body.reference)).size).toBe(1);
    expect((await apps[0].apply()).status).toBe(201);
    await Promise.all(apps.map(({ runner }) => runner.drain()));
    await Promise.all(apps.map((app) => app.stop()));

    const { db, runner } = await startApp(settings);
    await runner.stop(10_000);
    expect(await countRows(db, 'submissions')).toBe(2);
    const locks = sql`select 1 from pg_locks join pg_database on database = pg_database.oid
      where locktype = 'advisory' and datname = current_database()`;
    await expect.poll(async () => (await locks.execute(db)).rows).toEqual([]);
  },
);
