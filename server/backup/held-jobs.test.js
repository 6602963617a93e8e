import { expect, test } from 'vitest';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { holdOutboundJobs } from './held-jobs.ts';

describeOnEachDatabase('held jobs', ({ startApp }) => {
  test('the owner releases some and discards the rest', async () => {
    const app = await startApp();
    const { key } = (await app.contact()).body;
    await app.services.jobs.add(app.db, { type: 'wanted', submissionKey: key, isOutbound: true });
    await app.services.jobs.add(app.db, { type: 'unwanted', isOutbound: true });
    await holdOutboundJobs(app.db);
    const decide = async (json) => (await app.desk('/held-jobs/decisions', { json })).body.count;

    const { items, total } = (await app.desk('/held-jobs')).body;
    expect(total).toBe(2);
    expect(items).toMatchObject([
      { type: 'wanted', about: { kind: 'message', id: 1, name: 'Test Visitor' } },
      { type: 'unwanted', about: null },
    ]);
    expect(await decide({ decision: 'discard', jobIds: [] })).toBe(0);
    expect(await decide({ decision: 'release', jobIds: [items[0].jobId] })).toBe(1);
    expect(await decide({ decision: 'discard' })).toBe(1);

    const jobs = app.db.selectFrom('jobs').select('state').where('is_outbound', '=', 1);
    expect(await jobs.orderBy('id').execute()).toEqual([{ state: 'pending' }, { state: 'failed' }]);
  });
});
