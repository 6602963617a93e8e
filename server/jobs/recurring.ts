import type { Db } from '../store/store.ts';
import type { Queue } from './queue.ts';

/** Makes the one job of this type due now, whatever became of it. It recurs by putting itself off. */
export async function startRecurring(db: Db, jobs: Queue, type: string): Promise<void> {
  await jobs.add(db, { type, onceKey: type, isOutbound: false });
  const job = db.selectFrom('jobs').select('id').where('once_key', '=', type);
  await jobs.retry(db, (await job.executeTakeFirstOrThrow()).id);
}
