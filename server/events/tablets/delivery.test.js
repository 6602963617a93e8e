import { expect, test } from 'vitest';
import { openFair, tabletOf } from '../../../tests/events/fair.js';
import { API_TOKEN } from '../../../tests/support/api-client.js';
import { describeOnEachDatabase } from '../../../tests/support/test-app.js';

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
