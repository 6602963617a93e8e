import { expect, test, vi } from 'vitest';
import { numbered, startScene } from '../../tests/follow-up/scene.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { after, DAY, HOUR, MINUTE } from '../contract/time.ts';
import { spend } from '../store/counters.ts';
import { LEASE_MS, leaseNext } from './leases.ts';
import { createRunner } from './runner.ts';
import { advance } from './trusted-time.ts';

const YEAR = 365 * DAY;
const RETENTION = { RETENTION_DAYS: '30' };

async function jump(app, ms) {
  await app.runner.drain();
  app.clock.set(after(app.clock.now(), ms));
  await app.runner.drain();
}

async function pass(app, ms) {
  await app.runner.drain();
  app.clock.advance(ms);
  await app.runner.drain();
}

const failing = async (app) => (await app.desk('/follow-up/health')).body.failing;

test('trusted time keeps up with a laptop that is shut every night, and never passes its clock', () => {
  let time = { at: 0, ranMs: 0, leap: null };
  for (let day = 0; day < 60; day++) {
    for (let hour = 0; hour <= 8; hour++) {
      const now = day * DAY + hour * HOUR;
      time = advance(time, now, (day * 8 + hour) * HOUR);
      expect(now - time.at).toBeGreaterThanOrEqual(0);
      expect(now - time.at).toBeLessThan(7 * DAY);
    }
  }
});

describeOnEachDatabase('a wrong clock', ({ startApp }) => {
  test('a year fast erases nothing, even over a restart, and retention goes on after it', async () => {
    const first = await startApp(RETENTION);
    await first.contact();
    await jump(first, YEAR);
    await first.contact({ name: 'Test Early' });
    expect(await failing(first)).toMatchObject([{ cause: expect.stringContaining('clock') }]);
    await first.stop();
    const fast = await startApp(first.settings, { startsAt: first.clock.now() });
    await pass(fast, 2 * HOUR);
    expect(await countRows(fast.db, 'messages')).toBe(2);
    await fast.stop();

    const app = await startApp(first.settings, { startsAt: Date.now() + 2 * HOUR });
    await pass(app, 29 * DAY);
    expect(await failing(app)).toEqual([]);
    expect(await countRows(app.db, 'messages')).toBe(2);
    await pass(app, 2 * DAY);
    expect(await countRows(app.db, 'messages')).toBe(0);
  });

  test('what arrived while it was a year slow is kept for the whole period', async () => {
    const app = await startApp(RETENTION);
    await jump(app, -YEAR);
    await app.contact();
    await jump(app, YEAR);
    await pass(app, HOUR);
    await pass(app, 29 * DAY);
    expect(await countRows(app.db, 'messages')).toBe(1);
    await pass(app, 2 * DAY);
    expect(await countRows(app.db, 'messages')).toBe(0);
  });

  test('a server that was really off for a month erases once it has run for a day', async () => {
    const before = await startApp(RETENTION);
    await before.contact();
    await before.runner.drain();
    await before.stop();

    const app = await startApp(before.settings, { startsAt: Date.now() + 40 * DAY });
    await app.contact({ name: 'Test Recent' });
    await pass(app, 22 * HOUR);
    expect(await countRows(app.db, 'messages')).toBe(2);
    await pass(app, 3 * HOUR);
    expect(await app.messages()).toMatchObject([{ name: 'Test Recent' }]);
    expect(await failing(app)).toEqual([]);
  });

  test('once corrected, it strands no job, lease or allowance', async () => {
    const app = await startApp();
    const run = vi.fn(async () => {});
    const runner = createRunner(app.services, new Map([['test', { retryDelaysMs: [], run }]]));
    const add = (payload, runAt) =>
      app.services.jobs.add(app.db, { type: 'test', isOutbound: false, payload, runAt });
    const ran = async () => (await runner.drain(), run.mock.calls.map(([job]) => job.payload));
    const isAllowed = async () =>
      (await spend(app.db, { name: 'test', limit: 1, windowMs: HOUR }, app.clock.now())).isAllowed;
    await add('tomorrow', after(app.clock.now(), DAY));

    await jump(app, 6 * HOUR);
    await add('leased');
    await leaseNext(app.services.store, 'test', app.clock.now());
    await add('due');
    await add('in an hour', after(app.clock.now(), HOUR));
    await isAllowed();
    await jump(app, -6 * HOUR);

    expect([await isAllowed(), await isAllowed()]).toEqual([true, false]);
    await pass(app, LEASE_MS);
    expect(await ran()).toEqual(['due', 'leased']);
    await pass(app, HOUR);
    expect(await ran()).toEqual(['due', 'leased', 'in an hour']);
  });

  test('once corrected, it holds up neither calls nor alerts', async () => {
    const settings = { CALLS_PER_DAY: '1', STAFF_EMAILS: 'staff@example.com' };
    const { app, mail, vapi, ...scene } = await startScene(startApp, settings);
    await jump(app, YEAR);
    await scene.apply(numbered(1));
    await scene.finishCall();
    await jump(app, -YEAR);

    await scene.apply(numbered(2));
    await scene.pass(2 * MINUTE);
    expect(mail.to('staff@example.com')).toHaveLength(2);
    await scene.pass(DAY + MINUTE);
    expect(vapi.calls).toHaveLength(2);
  });
});
