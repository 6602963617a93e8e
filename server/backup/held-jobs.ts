import { decideHeldJobs, HELD_JOBS_LISTED, listHeldJobs } from '../contract/desk/held-jobs.ts';
import { route, type Route } from '../http/route.ts';
import { addToAudit, counted } from '../records/audit.ts';
import { KINDS } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';

export async function countHeldJobs(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('jobs')
    .select(db.fn.countAll<number>().as('count'))
    .where('state', '=', 'held')
    .executeTakeFirstOrThrow();
  return count;
}

/** Any of them may have run since the backup was taken. Gives how many are now held. */
export async function holdOutboundJobs(db: Db): Promise<number> {
  await db
    .updateTable('jobs')
    .set({ state: 'held', lease: null })
    .where('state', '=', 'pending')
    .where('is_outbound', '=', 1)
    .execute();
  return countHeldJobs(db);
}

export function heldJobRoutes({ store, records, now }: Services): Route[] {
  return [
    route(listHeldJobs, async () => {
      const rows = await store.db
        .selectFrom('jobs')
        .leftJoin('submissions', 'submissions.key', 'jobs.submission_key')
        .select(['jobs.id as jobId', 'type', 'created_at as createdAt', 'submissions.id'])
        .where('state', '=', 'held')
        .orderBy('jobs.id')
        .limit(HELD_JOBS_LISTED)
        .execute();
      const filters = { ids: rows.flatMap(({ id }) => id ?? []) };
      const found = await Promise.all(
        KINDS.map((kind) => records.list(store.db, kind, { filters })),
      );
      const about = new Map(found.flat().map(({ kind, id, name }) => [id, { kind, id, name }]));
      const items = rows.map(({ id, ...job }) => ({ ...job, about: about.get(id ?? 0) ?? null }));
      return { items, total: await countHeldJobs(store.db) };
    }),

    route(decideHeldJobs, ({ body: { decision, jobIds }, staff }) =>
      store.transaction(async (trx) => {
        if (jobIds?.length === 0) return { count: 0 };
        const at = now();
        const discarded = {
          finished_at: at.toISOString(),
          last_error: 'Discarded after a restore.',
        };
        const { numUpdatedRows } = await trx
          .updateTable('jobs')
          // A released job keeps its time, so a call that was put off until morning still waits.
          .set(decision === 'release' ? { state: 'pending' } : { state: 'failed', ...discarded })
          .where('state', '=', 'held')
          .$if(jobIds !== undefined, (query) => query.where('id', 'in', jobIds ?? []))
          .executeTakeFirstOrThrow();
        const count = Number(numUpdatedRows);
        const verb = decision === 'release' ? 'Released' : 'Discarded';
        const summary = `${verb} ${counted(count, 'held job')}.`;
        if (count > 0) await addToAudit(trx, { at, action: 'restore', actor: staff.name, summary });
        return { count };
      }),
    ),
  ];
}
