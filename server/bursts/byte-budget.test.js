import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { API_TOKEN } from '../../tests/support/api-client.js';
import { makePdf } from '../../tests/support/documents.js';
import { encodedApplication, openPost } from '../../tests/support/raw-http.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { HOUR } from '../contract/time.ts';
import { isPublicUpload } from '../http/upload-checks.ts';

const SETTINGS = { TRUST_PROXY: 'true', UPLOAD_MB_PER_HOUR: '1' };
const cv = await makePdf('Large', { size: 400_000 });

/** A refused upload keeps its connection, which would have the whole grace period. */
function stopNow(app) {
  app.server.closeAllConnections();
  return app.stop();
}

describeOnEachDatabase('the byte budget', ({ startApp, dialect }) => {
  test('refuses a source before its body, on every public upload, until its hour is over', async () => {
    const app = await startApp(SETTINGS);
    const statusOf = async (options) => (await app.apply({ cv }, options)).status;
    expect([await statusOf(), await statusOf()]).toEqual([201, 201]);

    const key = randomUUID();
    const refused = await app.apply({ cv }, { key });
    expect(refused).toMatchObject({ status: 429, body: { code: 'rate-limited' } });
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(3_000);
    const paths = app.routes.flatMap(({ operation }) =>
      isPublicUpload(operation) ? operation.path : [],
    );
    expect(paths).toHaveLength(6);
    for (const path of paths) {
      const { outgoing, answer } = openPost(app.url + path, { 'Content-Length': cv.length });
      expect((await answer).status, path).toBe(429);
      outgoing.destroy();
    }
    expect((await app.contact()).status, 'a small form still fits').toBe(201);
    expect(await statusOf({ headers: { 'X-Forwarded-For': '198.51.100.1' } })).toBe(201);
    expect(await statusOf({ token: API_TOKEN })).toBe(201);
    expect(await statusOf({ token: 'made-up' })).toBe(429);

    app.clock.advance(HOUR);
    expect(await statusOf({ key })).toBe(201);
  });

  test('counts what arrives, so uploads at once or of no declared length cannot pass it', async () => {
    const app = await startApp(SETTINGS);
    const { body, headers } = await encodedApplication({ cv });
    const posts = Array.from({ length: 6 }, () =>
      openPost(`${app.url}/api/job-applications`, headers),
    );
    for (const { outgoing } of posts) outgoing.end(body);

    const statuses = await Promise.all(posts.map(async ({ answer }) => (await answer).status));

    const stored = await countRows(app.db, 'cvs');
    expect(stored).toBeLessThanOrEqual(2);
    expect(statuses.filter((status) => status === 429)).toHaveLength(6 - stored);
  });

  test('is shared with other instances, and kept over a restart', async () => {
    const first = await startApp(SETTINGS);
    const second = dialect === 'postgres' ? await startApp(first.settings) : first;
    for (const app of [first, second]) expect((await app.apply({ cv })).status).toBe(201);
    expect((await second.apply({ cv })).status).toBe(429);
    await stopNow(first);

    const again = await startApp(first.settings);
    expect((await again.apply({ cv })).status).toBe(429);
    await stopNow(again);
    const off = await startApp({ ...first.settings, RATE_LIMIT_PER_MINUTE: '0' });
    expect((await off.apply({ cv })).status).toBe(201);
  });
});
