import { expect, it } from 'vitest';
import { joinAsOwner, joinByInvitation, OWNER } from '../../tests/desk/accounts.js';
import { applicationForm } from '../../tests/support/api-client.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';

const FROM_ELSEWHERE = {
  'another site': { 'Sec-Fetch-Site': 'cross-site', Origin: 'https://other.example' },
  'a sibling host': { 'Sec-Fetch-Site': 'same-site' },
  'another origin, on plain HTTP': { Origin: 'http://127.0.0.1:1' },
  'a sandboxed frame': { Origin: 'null' },
};

/** Taken from the router itself, so that a new route cannot be forgotten. */
const deskOperations = (app) =>
  app.routes
    .map(({ operation }) => operation)
    .filter(({ path, access }) => path.startsWith('/api/desk') || access !== 'anyone');

/** Calls every operation, and names those that answer otherwise than with `status`. */
async function exceptionsTo(status, operations, client, options) {
  const exceptions = [];
  for (const { method, path, json } of operations) {
    const answer = await client.request(path.replace(/:\w+/g, '1'), {
      method: method.toUpperCase(),
      ...(json && { json: {} }),
      ...options,
    });
    if (answer.status !== status) exceptions.push(`${method} ${path}: ${answer.status}`);
  }
  return exceptions;
}

describeOnEachDatabase('who may use the desk', ({ startApp }) => {
  it('refuses a stranger, a made-up token or cookie, and a tablet on every route', async () => {
    const app = await startApp();
    await app.apply();
    const event = await app.desk('/events', { json: { name: 'Test Fair', timeZone: 'UTC' } });
    const { body: tablet } = await app.request('/api/tablets/pair', {
      json: { code: event.body.pairingCode, tabletId: 'test-tablet', name: 'Test Tablet' },
    });
    expect(tablet.token).toBeTypeOf('string');
    const operations = deskOperations(app);
    expect(operations.length).toBeGreaterThan(20);

    for (const caller of [
      {},
      { token: 'made-up' },
      { token: tablet.token },
      { headers: { Cookie: 'hirebell_session=made-up' } },
      { headers: { Cookie: `hirebell_session=${tablet.token}` } },
    ]) {
      expect(await exceptionsTo(401, operations, app, caller)).toEqual([]);
    }
    expect(await app.applications()).toHaveLength(1);
  });

  it('refuses the owner’s own cookie on every route when another site sends it', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const doors = app.routes
      .map(({ operation }) => operation)
      .filter(({ method, path }) => method !== 'get' && /^\/api\/(session|account)/.test(path));
    expect(doors).toHaveLength(8);

    for (const [from, headers] of Object.entries(FROM_ELSEWHERE)) {
      expect(await exceptionsTo(401, deskOperations(app), owner, { headers }), from).toEqual([]);
      expect(await exceptionsTo(403, doors, owner, { headers }), from).toEqual([]);
    }
    for (const headers of [{ 'Sec-Fetch-Site': 'same-origin' }, { Origin: app.url }]) {
      const json = { ids: [1], status: 'reviewed' };
      expect((await owner.desk('/applications', { method: 'PATCH', json, headers })).status).toBe(
        200,
      );
    }
  });

  it('keeps a recruiter out of every route that is the owner’s', async () => {
    const app = await startApp();
    const recruiter = await joinByInvitation(app, await joinAsOwner(app));
    const operations = deskOperations(app).filter(({ access }) => access === 'owner');

    expect(operations.map(({ path }) => path)).toContain('/api/desk/team');
    expect(await exceptionsTo(403, operations, recruiter)).toEqual([]);
    expect((await recruiter.desk('/applications')).status).toBe(200);
  });

  it('takes a visitor’s form whatever cookie comes with it', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    expect(await owner.user()).toMatchObject({ email: OWNER.email });
    const apply = async (headers) =>
      (
        await owner.request('/api/job-applications', {
          method: 'POST',
          body: await applicationForm(),
          headers,
        })
      ).status;

    expect(await apply(FROM_ELSEWHERE['another site'])).toBe(201);
    expect(await apply({ Cookie: 'hirebell_session=%00"; ;=' })).toBe(201);
    app.clock.advance(15 * 24 * 60 * 60_000);
    expect(await owner.user()).toBeNull();
    expect(await apply()).toBe(201);
  });
});
