import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { makePdf } from '../../tests/support/documents.js';
import { findPostgres, startCluster } from '../../tests/support/postgres.js';
import { countRows, startApp } from '../../tests/support/test-app.js';

const UNAVAILABLE = { status: 503, body: { code: 'unavailable' } };

test('a full SQLite file gives 503 and stores nothing; with room again the replay is stored', async () => {
  const app = await startApp();
  const key = randomUUID();
  const cv = await makePdf('Large', { size: 3e6 });
  await sql`pragma max_page_count = 200`.execute(app.db);

  const answer = await app.apply({ cv }, { key });
  expect(answer).toMatchObject(UNAVAILABLE);
  expect(answer.headers.get('Retry-After')).toBe('5');
  expect(await countRows(app.db, 'submissions')).toBe(0);

  await sql`pragma max_page_count = 1000000`.execute(app.db);
  expect((await app.apply({ cv }, { key })).status).toBe(201);
});

test.skipIf(!findPostgres())(
  'a lost PostgreSQL gives 503, and the app carries on when it returns',
  { tags: 'postgres' },
  async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const app = await startApp({ DATABASE_URL: cluster.url });
    const key = randomUUID();
    app.features.push({ on: { received: () => cluster.crash() } });

    expect(await app.apply({}, { key }), 'lost mid-transaction').toMatchObject(UNAVAILABLE);
    app.features.pop();
    expect(await app.apply({}, { key })).toMatchObject(UNAVAILABLE);
    expect(await app.contact()).toMatchObject(UNAVAILABLE);
    expect(await app.request('/api/health')).toMatchObject(UNAVAILABLE);

    await cluster.start();
    expect((await app.apply({}, { key })).status).toBe(201);
    expect(await app.applications()).toHaveLength(1);
  },
);
