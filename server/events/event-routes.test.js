import { expect, test } from 'vitest';
import { createEvent, FAIR, openFair } from '../../tests/events/fair.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';

const NO_OFFER = { openings: [], questions: [], questionsVersion: 0, country: null };

describeOnEachDatabase('events', ({ startApp }) => {
  test('a new event has a code and a poster, and shows the public neither', async () => {
    const app = await startApp({ PUBLIC_URL: 'https://jobs.example.com' });
    const { status, body } = await app.desk('/events', { json: FAIR });
    const { eventId, pairingCode } = body;

    expect(status).toBe(201);
    expect(pairingCode).toMatch(/^\w{4}-\w{4}$/);
    expect((await app.desk(`/events/${eventId}`)).body).toMatchObject({
      code: { pairingCode },
      posterUrl: `https://jobs.example.com/find-work?event=${eventId}`,
    });
    expect((await app.request(`/api/events/${eventId}`)).body).toEqual({
      eventId,
      ...FAIR,
      offer: NO_OFFER,
    });
    expect((await app.request('/api/events/999')).status).toBe(404);
    expect((await app.desk('/events/999/pairing-code', { method: 'POST' })).status).toBe(404);
  });

  test('what staff type is tidied, and what is wrong is named', async () => {
    const app = await startApp();
    await createEvent(app, { timeZone: 'Asia/Kolkata', roles: undefined });
    await createEvent(app, {
      name: ' 就職\0フェア ',
      timeZone: 'america/new york',
      roles: [' Driver', '', 'Driver'],
    });
    expect((await app.desk('/events')).body.items).toMatchObject([
      { name: '就職フェア', timeZone: 'America/New_York', roles: ['Driver'] },
      { timeZone: 'Asia/Kolkata', roles: [] },
    ]);

    const json = { name: ' ', timeZone: 'Mars/Olympus', roles: 'Driver' };
    const { status, body } = await app.desk('/events', { json });
    expect(status).toBe(400);
    expect(Object.keys(body.fields)).toEqual(['name', 'timeZone', 'roles']);
  });

  test('a tablet learns of a change when it checks in', async () => {
    const app = await startApp();
    const { eventId, tablet } = await openFair(app);
    const changed = { name: 'Renamed Fair', timeZone: 'UTC', roles: ['Packer'] };
    await app.desk(`/events/${eventId}`, { method: 'PUT', json: changed });

    expect((await tablet.checkIn()).body.event).toEqual({ eventId, ...changed, offer: NO_OFFER });
  });

  test("an entry joins its stamped event, or else its tablet's, and is never refused", async () => {
    const app = await startApp();
    const { eventId, tablet } = await openFair(app);
    const other = await createEvent(app);

    await tablet.apply({ eventId: other.eventId });
    await tablet.apply({ eventId: 999 });
    await app.apply({ eventId });
    await app.apply({ eventId: 999 });
    await app.apply({ eventId: 'spring' });
    await tablet.contact();

    const rows = await app.db.selectFrom('applications').select('event_id').orderBy('id').execute();
    expect(rows.map((row) => row.event_id)).toEqual([other.eventId, eventId, eventId, null, null]);
    expect((await app.desk(`/events/${eventId}`)).body).toMatchObject({
      applications: 2,
      messages: 1,
      tablets: 1,
    });
  });
});
