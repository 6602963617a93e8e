// What keeps the server quick as it grows, held without a clock. `npm run bench` has the times.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { CompiledQuery, sql, SqliteQueryCompiler } from 'kysely';
import { expect, test, vi } from 'vitest';
import { addArrival, arrivalsOf } from '../../server/events/tablets/arrivals.ts';
import { createRunner } from '../../server/jobs/runner.ts';
import { describeOnEachDatabase, startApp } from '../support/test-app.js';

const LONG_READS = [
  '/applications',
  '/applications?q=s*',
  '/applications?q="test applicant"',
  '/shortlist/counts',
  '/shortlist/questions',
  '/report',
  '/events',
  '/tablets',
];

async function startQuietApp() {
  const app = await startApp();
  await app.runner.stop(0);
  await app.apply();
  await app.apply({ tabletId: 'a-tablet', sequence: '1' });
  await app.desk('/applications?q=test');
  return app;
}

test("the desk's long reads leave the writer's connection to submissions", async () => {
  const app = await startQuietApp();
  const statuses = await app.db
    .connection()
    .execute(() => Promise.all(LONG_READS.map(async (path) => (await app.desk(path)).status)));
  expect(statuses).toEqual(LONG_READS.map(() => 200));
});

test('a slow read lets the event loop turn, only delays a scrub, and can write nothing', async () => {
  const { store } = (await startQuietApp()).services;
  const order = [];
  const read = sql`with recursive n (i) as (select 1 union all select i + 1 from n where i < 500000)
    select count(*) as count from n, applications`.execute(store.readOnly);
  const written = store.transaction((trx) => trx.deleteFrom('timeline').execute());
  const scrubbed = written.then(() => order.push('written')).then(store.scrub);

  expect((await read.finally(() => order.push('read'))).rows).toEqual([{ count: 1_000_000 }]);
  expect([await scrubbed, order]).toEqual([true, ['written', 'read']]);
  const write = store.readOnly.deleteFrom('jobs').returning('id').execute();
  await expect(write).rejects.toMatchObject({ code: 'SQLITE_READONLY' });
});

test('the log is copied into the database and starts again, long before SQLite would do so', async () => {
  const {
    db,
    services: { store },
  } = await startQuietApp();
  const value = 'x'.repeat(1e6);
  for (let count = 0; count < 60; count++) {
    const row = { name: `test ${count}`, value };
    await store.transaction((trx) => trx.insertInto('secrets').values(row).execute());
    await sql`select 1`.execute(store.readOnly);
  }
  expect(statSync(`${store.sqlitePath}-wal`).size).toBeLessThan(50e6);
  expect(
    await db.selectFrom('secrets').select('name').where('value', '=', value).execute(),
  ).toHaveLength(60);
});

test('an upload runs few statements, and builds only those that count a repeating source', async () => {
  const app = await startQuietApp();
  const statement = Object.getPrototypeOf(new Database(':memory:').prepare('select 1'));
  const runs = ['run', 'all'].map((method) => vi.spyOn(statement, method));
  const builds = vi.spyOn(SqliteQueryCompiler.prototype, 'compileQuery');

  await app.apply({}, { key: randomUUID() });

  expect(builds.mock.results.map(({ value }) => value.sql)).toEqual([
    expect.stringContaining('insert into "source_forms"'),
    expect.stringContaining('from "source_forms"'),
  ]);
  expect(runs.flatMap(({ mock }) => mock.calls).length).toBeLessThanOrEqual(19);
});

test('what the desk asks most walks no long table, and sorts no more than a page', async () => {
  const app = await startQuietApp();
  const { store } = app.services;
  const executed = [store.db, store.readOnly].map((db) =>
    vi.spyOn(db.getExecutor(), 'executeQuery'),
  );
  async function planOf(path) {
    for (const spy of executed) spy.mockClear();
    expect((await app.desk(path)).status, path).toBe(200);
    const steps = [];
    for (const [query] of executed.flatMap(({ mock }) => [...mock.calls])) {
      const explained = CompiledQuery.raw(`explain query plan ${query.sql}`, [...query.parameters]);
      steps.push(...(await app.db.executeQuery(explained)).rows.map(({ detail }) => detail));
    }
    return steps;
  }
  const walks = /^SCAN (record|applications|messages|screenings|jobs|tablet_arrivals|cvs|other)\b/;

  for (const path of [
    '/follow-up',
    '/follow-up/health',
    '/overview',
    '/tablets',
    '/applications?queue=needs-person',
    '/applications?queue=awaiting-release',
    '/applications?event=1',
    '/applications?opening=1',
    '/applications?q="test applicant"',
  ]) {
    expect
      .soft(
        (await planOf(path)).filter((step) => walks.test(step)),
        path,
      )
      .toEqual([]);
  }
  expect(await planOf('/tablets')).toContainEqual(expect.stringContaining('tablet_arrivals_edges'));
  expect(await planOf('/applications?sort=rating')).toContainEqual(
    expect.stringContaining('applications_by_rating'),
  );
  // FTS5 is asked for its matches newest first, and so can stop at a full page.
  expect(await planOf('/applications?q="test applicant"')).toContainEqual(
    expect.stringMatching(/search_index VIRTUAL TABLE INDEX 192:M/),
  );
});

describeOnEachDatabase('as it grows', ({ startApp: start }) => {
  test('CVs are read from both ends of their queue in turn', async () => {
    const app = await start();
    await app.runner.stop(0);
    for (let count = 0; count < 5; count++) await app.apply().then(() => app.clock.advance(1_000));
    const real = app.features.find(({ jobs }) => jobs?.['read-cv']).jobs['read-cv'];
    const order = [];
    const handler = { ...real, run: async ({ payload }) => void order.push(payload.cvId) };

    await createRunner(app.services, new Map([['read-cv', handler]])).drain();

    expect(order).toEqual([1, 5, 2, 4, 3]);
  });

  test("a tablet's runs of numbers are right in whatever order they come", async () => {
    const { store } = (await start()).services;
    const last = 2 ** 31 - 1;
    const number = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constantFrom(last - 1, last));
    for (const numbers of fc.sample(fc.array(number, { maxLength: 30, size: 'max' }), 15)) {
      const tabletId = randomUUID();
      await store.transaction(async (trx) => {
        for (const one of numbers) await addArrival(trx, tabletId, one);
      });
      const sorted = [...new Set(numbers)].sort((a, b) => a - b);
      const runs = await arrivalsOf(store.readOnly, tabletId);
      expect(runs.map(({ from }) => from)).toEqual(sorted.filter((n) => !sorted.includes(n - 1)));
      expect(runs.map(({ to }) => to)).toEqual(sorted.filter((n) => !sorted.includes(n + 1)));
    }
  });
});
