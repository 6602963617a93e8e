import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../../tests/support/test-app.js';

async function setUp() {
  const { db, services } = await startApp();
  const write = (name, value = '', afterwards = () => name) =>
    services.store.transaction(async (trx) => {
      await trx
        .insertInto('secrets')
        .values({ name: `test ${name}`, value })
        .execute();
      return afterwards();
    });
  const stored = async () =>
    (await db.selectFrom('secrets').select('name').where('name', 'like', 'test %').execute()).map(
      ({ name }) => name.slice(5),
    );
  return { db, write, stored };
}

test('of transactions that commit together, one that fails is undone alone', async () => {
  const { write, stored } = await setUp();
  const failure = new Error('its own');

  const outcomes = await Promise.allSettled([
    write('a'),
    write('b', '', () => Promise.reject(failure)),
    write('c'),
  ]);

  expect(outcomes.map(({ value, reason }) => value ?? reason)).toEqual(['a', failure, 'c']);
  expect(await stored()).toEqual(['a', 'c']);
});

test('when the disk fills, exactly those that were reported as done are stored', async () => {
  const { db, write, stored } = await setUp();
  const [{ page_count }] = (await sql`pragma page_count`.execute(db)).rows;
  await sql`pragma max_page_count = ${sql.raw(page_count + 5)}`.execute(db);

  const outcomes = await Promise.allSettled([write('a'), write('b', 'x'.repeat(5e6)), write('c')]);

  expect(outcomes[1].reason.code).toBe('SQLITE_FULL');
  expect(await stored()).toEqual(outcomes.flatMap(({ value }) => value ?? []));
  expect(await write('d')).toBe('d');
});

test('more transactions than fit in one group all commit', async () => {
  const { write, stored } = await setUp();
  await Promise.all(Array.from({ length: 200 }, (_, index) => write(index)));
  expect(await stored()).toHaveLength(200);
});
