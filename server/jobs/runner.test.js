import { expect, test, vi } from 'vitest';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { JobFailure } from './job.ts';
import { LEASE_MS, leaseNext, updateLeased } from './leases.ts';
import { createRunner } from './runner.ts';

const HOUR = 3_600_000;

describeOnEachDatabase('jobs', ({ startApp }) => {
  async function setUp(handler) {
    const app = await startApp();
    const handlers = new Map([['test', { retryDelaysMs: [], ...handler }]]);
    return {
      ...app,
      runner: createRunner(app.services, handlers),
      newRunner: () => createRunner(app.services, handlers),
      add: (job, db = app.db) =>
        app.services.jobs.add(db, { type: 'test', isOutbound: false, ...job }),
      row: () =>
        app.db.selectFrom('jobs').selectAll().where('type', '=', 'test').executeTakeFirst(),
    };
  }

  test('three runners share the work, and run each job once', async () => {
    const ran = [];
    const app = await setUp({ concurrency: 3, run: async ({ payload }) => void ran.push(payload) });
    const payloads = Array.from({ length: 40 }, (_, index) => index);
    for (const payload of payloads) await app.add({ payload });

    await Promise.all([1, 2, 3].map(() => app.newRunner().drain()));

    expect(ran.toSorted((a, b) => a - b)).toEqual(payloads);
  });

  test('a job exists only if its transaction commits, and once for its key', async () => {
    const run = vi.fn(async () => {});
    const app = await setUp({ run });
    const undone = app.services.store.transaction(async (trx) => {
      await app.add({}, trx);
      throw new Error('undone');
    });
    await expect(undone).rejects.toThrow('undone');
    await app.add({ onceKey: 'one' });
    await app.add({ onceKey: 'one' });

    await app.runner.drain();

    expect(run).toHaveBeenCalledTimes(1);
  });

  test('a failure waits, is tried again, fails for good, and can be retried by hand', async () => {
    const run = vi
      .fn()
      .mockRejectedValueOnce(new Error('private'))
      .mockRejectedValueOnce(new JobFailure('Refused.'));
    const onFailed = vi.fn();
    const app = await setUp({ run, onFailed, retryDelaysMs: [HOUR] });
    await app.add();

    await app.runner.drain();
    expect(await app.row()).toMatchObject({
      state: 'pending',
      attempts: 1,
      last_error: 'An unexpected error.',
    });
    app.clock.advance(HOUR);
    await app.runner.drain();
    expect(await app.row()).toMatchObject({ state: 'failed', attempts: 2, last_error: 'Refused.' });
    expect(onFailed.mock.calls.map((call) => call[2])).toEqual(['Refused.']);

    expect(await app.services.jobs.retry(app.db, (await app.row()).id)).toBe(true);
    await app.runner.drain();
    expect(await app.row()).toMatchObject({ state: 'done', last_error: null });
  });

  test('a job that puts itself off uses up no attempt', async () => {
    const app = await setUp({
      run: async () => ({ runAgainAt: new Date(app.clock.now().getTime() + HOUR) }),
    });
    await app.add();
    await app.runner.drain();
    expect(await app.row()).toMatchObject({ state: 'pending', attempts: 0, lease: null });
  });

  test("a dead runner's job runs again when its lease lapses, and its late word is ignored", async () => {
    const run = vi.fn(async () => {});
    const app = await setUp({ run });
    await app.add();
    const abandoned = await leaseNext(app.services.store, 'test', app.clock.now());

    app.clock.advance(LEASE_MS);
    await app.runner.drain();

    expect(run.mock.calls.map(([job]) => job.attempt)).toEqual([2]);
    expect(await updateLeased(app.db, abandoned, { state: 'failed' })).toBe(false);
  });

  test('a job that kills the server every time is given up', async () => {
    const run = vi.fn();
    const app = await setUp({ run });
    await app.add();
    for (const _ of [1, 2]) {
      await leaseNext(app.services.store, 'test', app.clock.now());
      app.clock.advance(LEASE_MS);
    }
    await app.runner.drain();
    expect(run).not.toHaveBeenCalled();
    expect((await app.row()).state).toBe('failed');
  });

  test('stopping aborts a job that outlasts the grace period', async () => {
    const run = vi.fn(({ signal }) => new Promise((_, reject) => (signal.onabort = reject)));
    const app = await setUp({ run, retryDelaysMs: [HOUR] });
    app.runner.start();
    await app.add();
    await expect.poll(() => run.mock.calls.length).toBe(1);

    await app.runner.stop(0);

    await expect.poll(app.row).toMatchObject({ state: 'pending', lease: null });
  });
});
