import { expect, test } from 'vitest';
import { createEvent, cvForm, openFair, renewCode, tabletOf } from '../../../tests/events/fair.js';
import { countRows, describeOnEachDatabase, startApp } from '../../../tests/support/test-app.js';
import { MAX_CV_BYTES } from '../../contract/limits.ts';

const MINUTE = 60_000;

describeOnEachDatabase('pairing', ({ startApp }) => {
  test('one code pairs several tablets, however it is typed, until it expires', async () => {
    const app = await startApp();
    const { eventId, pairingCode } = await createEvent(app);
    const first = tabletOf(app);
    await first.pair(pairingCode);
    for (const code of [pairingCode.toLowerCase(), ` ${pairingCode.replace('-', ' – ')} `]) {
      expect((await tabletOf(app).pair(code)).body.event.eventId).toBe(eventId);
    }

    app.clock.advance(24 * 60 * MINUTE);
    expect((await tabletOf(app).pair(pairingCode)).body.fields.code).toMatch(/has expired/);
    expect((await app.desk(`/events/${eventId}`)).body.code).toBeNull();
    expect((await first.apply()).status).toBe(201);

    const renewed = await renewCode(app, eventId);
    expect((await tabletOf(app).pair(pairingCode)).body.fields.code).toMatch(/not right/);
    expect((await tabletOf(app).pair(renewed)).status).toBe(200);
  });

  test('guessing is stopped, also across instances, and then allowed again', async () => {
    const app = await startApp();
    const second = await startApp(app.settings);
    const { pairingCode } = await createEvent(app);
    for (let guess = 0; guess < 30; guess++) await tabletOf(app).pair('WRONG');

    const refused = await tabletOf(second).pair(pairingCode);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
    second.clock.advance(10 * MINUTE);
    expect((await tabletOf(second).pair(pairingCode)).status).toBe(200);
  });

  test('a PIN is reset only by a code that no visitor can have seen', async () => {
    const app = await startApp();
    const { eventId, pairingCode, tablet } = await openFair(app);
    const reset = async (code) => (await tablet.pair(code, { resetPin: true })).status;
    expect(await reset(pairingCode)).toBe(400);

    const usedNextDoor = await renewCode(app, eventId);
    await tabletOf(app).pair(usedNextDoor);
    expect(await reset(usedNextDoor)).toBe(400);

    const leftOnTheTable = await renewCode(app, eventId);
    app.clock.advance(11 * MINUTE);
    expect(await reset(leftOnTheTable)).toBe(400);
    expect((await tablet.checkIn()).status).toBe(200);

    const fresh = await renewCode(app, eventId);
    const race = [tablet, tabletOf(app)].map((each) => each.pair(fresh, { resetPin: true }));
    const statuses = (await Promise.all(race)).map(({ status }) => status);
    expect(statuses.sort((a, b) => a - b)).toEqual([200, 400]);
  });

  test("a tablet's token opens nothing in the desk, and is not stored", async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    for (const { operation } of app.routes.filter((each) => each.operation.access !== 'anyone')) {
      const options = { method: operation.method.toUpperCase(), token: tablet.token };
      const { status } = await app.request(operation.path.replace(/:\w+/g, '1'), options);
      expect(status, operation.path).toBe(401);
    }
    const stored = await app.db.selectFrom('tablets').selectAll().execute();
    expect(JSON.stringify(stored) + app.logged()).not.toContain(tablet.token);
  });

  test('revoking ends the token and its code, deletes nothing, and can be undone', async () => {
    const app = await startApp();
    const { eventId, pairingCode, tablet } = await openFair(app);
    const neighbour = tabletOf(app);
    await neighbour.pair(pairingCode);
    await tablet.apply();
    const { token, signer } = tablet;

    expect((await tablet.revoke()).status).toBe(204);
    expect((await tablet.apply()).status).toBe(401);
    expect((await tablet.checkIn()).status).toBe(401);
    expect((await tablet.pair(pairingCode)).status).toBe(400);
    expect((await neighbour.checkIn()).status).toBe(200);
    expect(await app.applications()).toHaveLength(1);

    await tablet.pair(await renewCode(app, eventId));
    expect((await tablet.apply()).status).toBe(201);
    expect(tablet.signer).toEqual(signer);
    expect((await app.apply({}, { token })).status).toBe(401);
    expect((await tabletOf(app).revoke()).status).toBe(404);
  });

  test('the first pairing adopts what has no event, even while it is arriving', async () => {
    const app = await startApp();
    const [first, later] = [await createEvent(app), await createEvent(app)];
    const tablet = tabletOf(app);
    await tablet.apply();
    await tablet.contact();
    await tabletOf(app).apply();

    const arriving = Array.from({ length: 6 }, () => tablet.contact());
    await Promise.all([...arriving, tablet.pair(first.pairingCode)]);
    await tablet.pair(later.pairingCode);

    expect((await app.desk('/events')).body.items).toMatchObject([
      { applications: 0, messages: 0, tablets: 1 },
      { applications: 1, messages: 7, tablets: 1 },
    ]);
  });
});

test('a full-size trial upload needs no pairing and stores nothing', async () => {
  const app = await startApp();
  const trial = (size) =>
    app.request('/api/tablets/trial-upload', { method: 'POST', body: cvForm(Buffer.alloc(size)) });

  expect((await trial(MAX_CV_BYTES)).body).toEqual({ size: MAX_CV_BYTES });
  expect((await trial(MAX_CV_BYTES + 1)).status).toBe(413);
  expect(await countRows(app.db, 'cvs')).toBe(0);
  expect(await countRows(app.db, 'submissions')).toBe(0);
});
