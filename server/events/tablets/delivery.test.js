import { expect, test } from 'vitest';
import { createEvent, openFair, tabletOf } from '../../../tests/events/fair.js';
import { API_TOKEN } from '../../../tests/support/api-client.js';
import { describeOnEachDatabase } from '../../../tests/support/test-app.js';
import { addTabletMoves } from '../../store/migrations/013-tablet-moves.ts';

const HOUR = 3_600_000;
const tablets = async (app, query = '') => (await app.desk(`/tablets${query}`)).body.items;

describeOnEachDatabase('proof of delivery', ({ startApp }) => {
  test('gaps are named until they arrive, and an erased entry is not one', async () => {
    const app = await startApp();
    const { eventId, tablet } = await openFair(app);
    const { body } = await tablet.apply({ sequence: 2 });
    await tablet.contact({ sequence: 5 });
    await tablet.checkIn({ captured: 6, waiting: 3, parked: 1 });
    await app.desk(`/applications/${body.applicationId}`, { method: 'DELETE' });

    expect(await app.applications()).toEqual([]);
    expect(await tablets(app, `?event=${eventId}`)).toMatchObject([
      {
        captured: 6,
        arrived: 2,
        isSilent: false,
        report: { waiting: 3, parked: 1 },
        gaps: [
          { from: 1, to: 1 },
          { from: 3, to: 4 },
          { from: 6, to: 6 },
        ],
      },
    ]);

    for (const sequence of [1, 3, 4, 6, 7]) await tablet.contact({ sequence });
    expect(await tablets(app)).toMatchObject([{ captured: 7, arrived: 7, gaps: [] }]);
  });

  test('a discarded entry is no gap, and counts as arrived if it came after all', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    await tablet.contact({ sequence: 1 });
    await tablet.checkIn({ captured: 3, discarded: [2, 1] });
    await tablet.checkIn({ captured: 3 });
    expect(await tablets(app)).toMatchObject([
      {
        captured: 3,
        arrived: 1,
        discarded: 1,
        gaps: [{ from: 3, to: 3 }],
        report: { captured: 3 },
      },
    ]);
  });

  test.each([
    ['says its count', { captured: 3 }],
    ['is on 0.1.0', {}],
  ])('each event has its own counts when a tablet that %s moves', async (_, count) => {
    const app = await startApp();
    const { eventId: first, pairingCode, tablet } = await openFair(app);
    const second = await createEvent(app);
    await tablet.contact({ sequence: 1, eventId: first });
    await tablet.pair(second.pairingCode, count);
    for (const sequence of [2, 3]) await tablet.contact({ sequence, eventId: first });
    await tablet.checkIn({ captured: 3 });
    expect(await tablets(app, `?event=${second.eventId}`)).toMatchObject([
      { captured: 0, arrived: 0 },
    ]);

    await tablet.contact({ sequence: 5, eventId: second.eventId });
    await tablet.pair(pairingCode);
    await tablet.contact({ sequence: 6, eventId: first });
    expect(await tablets(app, `?event=${first}`)).toMatchObject([
      { captured: 4, arrived: 4, gaps: [] },
    ]);
    expect(await tablets(app, `?event=${second.eventId}`)).toMatchObject([
      { captured: 2, arrived: 1, gaps: [{ from: 4, to: 4 }] },
    ]);
    expect(await tablets(app)).toMatchObject([{ captured: 6, arrived: 5 }]);
  });

  test('a tablet that moved before moves were stored is split by its entries', async () => {
    const app = await startApp();
    const { eventId, tablet } = await openFair(app);
    const second = await createEvent(app);
    for (const sequence of [1, 2]) await tablet.apply({ sequence });
    await tablet.pair(second.pairingCode);
    await tablet.contact({ sequence: 3 });
    await app.db.schema.dropTable('tablet_moves').execute();
    await app.db.schema.alterTable('tablets').dropColumn('discarded').execute();
    await addTabletMoves(app.db);

    expect(await tablets(app, `?event=${eventId}`)).toMatchObject([
      { numbers: [{ from: 1, to: 2 }] },
    ]);
    expect(await tablets(app, `?event=${second.eventId}`)).toMatchObject([
      { numbers: [{ from: 3, to: 3 }] },
    ]);
  });

  test("a PIN reset with another event's code does not move the tablet", async () => {
    const app = await startApp();
    const { eventId, tablet } = await openFair(app);
    const other = await createEvent(app);
    const reset = await tablet.pair(other.pairingCode, { resetPin: true });
    expect(reset).toMatchObject({ status: 200, body: { event: { eventId } } });
    expect(await tablets(app, `?event=${other.eventId}`)).toEqual([]);
  });

  test('a tablet that went silent has an unknown count, never zero', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    expect(await tablets(app)).toMatchObject([{ captured: null, isSilent: true }]);
    await tablet.checkIn();
    expect(await tablets(app)).toMatchObject([{ captured: 0, isSilent: false }]);
    app.clock.advance(HOUR);
    expect(await tablets(app)).toMatchObject([{ captured: null, isSilent: true }]);
  });

  test('a rescued entry counts as arrived, but not as word from its tablet', async () => {
    const app = await startApp();
    const { eventId, tablet } = await openFair(app);
    const [{ lastHeardAt }] = await tablets(app);
    app.clock.advance(HOUR);
    await app.apply({ tabletId: tablet.tabletId, sequence: 1 }, { token: API_TOKEN });

    expect(await tablets(app)).toMatchObject([{ arrived: 1, isSilent: true, lastHeardAt }]);
    expect((await app.desk(`/events/${eventId}`)).body.applications).toBe(1);
  });

  test('a tablet that never paired is known by its entries, whatever their numbers', async () => {
    const app = await startApp();
    const tablet = tabletOf(app);
    await tablet.apply({ sequence: 1 });
    await tablet.contact({ sequence: 2 ** 31 - 1 });

    expect((await tablet.checkIn()).status).toBe(401);
    expect(await tablets(app)).toMatchObject([
      { pairing: null, arrived: 2, gaps: [{ from: 2, to: 2 ** 31 - 2 }] },
    ]);
  });
});
