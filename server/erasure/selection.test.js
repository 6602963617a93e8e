import { expect, test, vi } from 'vitest';
import { insertApplications } from '../../tests/support/insert-applications.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { MAX_ERASURE } from '../contract/desk/erasure.ts';
import { HEAD_START_MS } from './erase-job.ts';

const erase = (app, json) => app.desk('/erasures', { json });
const erasuresOf = async (app) =>
  (await app.desk('/audit')).body.items.map(({ summary }) => summary);

describeOnEachDatabase('erasing a selection', ({ startApp }) => {
  test('is one act, also when it is asked for twice at once, and takes only its own kind', async () => {
    const app = await startApp();
    for (let n = 0; n < 4; n++) await app.apply();
    await app.contact();

    const applicationIds = [1, 2, 2, 4, 5, 99];
    const answers = await Promise.all([1, 2].map(() => erase(app, { applicationIds })));

    expect(answers.map(({ body }) => body.applications).sort((a, b) => a - b)).toEqual([0, 3]);
    expect(await app.applications()).toMatchObject([{ applicationId: 3 }]);
    expect(await countRows(app.db, 'cvs')).toBe(1);
    expect((await erase(app, { messageIds: [3, 5] })).body).toEqual({
      applications: 0,
      messages: 1,
    });
    expect((await erase(app, { messageIds: [] })).status).toBe(200);
    expect(await erasuresOf(app)).toEqual([
      'Erased a selection: message 5.',
      'Erased a selection: applications 1, 2, 4.',
    ]);

    const tooMany = Array.from({ length: MAX_ERASURE + 1 }, (_, n) => n + 1);
    for (const [json, words] of [
      [{}, 'exactly one'],
      [{ email: 'applicant@example.com', applicationIds: [3] }, 'exactly one'],
      [{ applicationIds: tooMany }, 'up to 10000'],
      [{ applicationIds: ['3'] }, 'numbers'],
    ]) {
      const { status, body } = await erase(app, json);
      expect([status, body.message]).toEqual([400, expect.stringContaining(words)]);
    }
    expect(await app.applications()).toHaveLength(1);
  });

  test('takes a whole burst in one act, and says so if that outlasts the request', async () => {
    const app = await startApp();
    await insertApplications(app.db, 600);
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(AbortSignal.abort());

    const applicationIds = Array.from({ length: MAX_ERASURE }, (_, n) => n + 2);
    expect(await erase(app, { applicationIds })).toMatchObject({
      status: 202,
      body: { applications: 599, messages: 0, isUnderWay: true },
    });
    expect((await erase(app, { applicationIds })).body, 'asked again').toEqual({
      applications: 0,
      messages: 0,
      isUnderWay: true,
    });
    expect(await countRows(app.db, 'applications')).toBe(600);

    timeout.mockRestore();
    app.clock.advance(HEAD_START_MS);
    await app.runner.drain();
    expect(await app.applications()).toMatchObject([{ applicationId: 1 }]);
    expect(await erasuresOf(app)).toEqual(['Erased a selection: 599 applications.']);
  });

  test('lets a form in meanwhile, and is finished at the next start if it is cut off', async () => {
    const before = await startApp();
    for (let n = 0; n < 30; n++) await before.contact();
    const arrivals = [];
    let hasArrived = false;
    before.features.push({
      on: {
        async erased() {
          if (arrivals.length === 0) arrivals.push(before.contact({ name: 'Test Meanwhile' }));
          if (hasArrived) throw new Error('A made-up crash.');
        },
        received: async () => (hasArrived = true),
      },
    });

    const messageIds = Array.from({ length: 30 }, (_, n) => n + 1);
    expect((await erase(before, { messageIds })).status).toBe(500);
    expect(await Promise.all(arrivals)).toMatchObject([{ status: 201 }]);
    expect(await countRows(before.db, 'messages')).toBeGreaterThan(1);
    await before.stop();

    const app = await startApp(before.settings);
    await app.runner.drain();
    expect(await app.messages()).toMatchObject([{ name: 'Test Meanwhile' }]);
    expect(await erasuresOf(app)).toEqual(['Erased a selection: 30 messages.']);
  });
});
