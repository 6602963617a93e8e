import { after, DAY, HOUR } from '../contract/time.ts';
import type { Locked } from '../records/locked.ts';
import { findSubmission, isErased, lockSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import type { SourceTables } from './tables.ts';

/** A flood that kept just under the hour's rate would otherwise still spend the day's calls. */
const HOURS_WORTH_IN_A_DAY = 2;

export interface Form {
  key: string;
  at: string;
}

/** Also those that came before the rate was passed. Their jobs are parked as they come due. */
async function takeIn(trx: Trx<SourceTables>, source: string, since: string, burstId: number) {
  const forms = trx
    .selectFrom('source_forms')
    .innerJoin('submissions', 'submissions.key', 'source_forms.submission_key')
    .select((row) => ['key', row.lit(burstId).as('burst_id'), 'kind', 'at'])
    .where('source', '=', source)
    .where('at', '>', since);
  await trx
    .insertInto('burst_entries')
    .columns(['submission_key', 'burst_id', 'kind', 'received_at'])
    .expression(forms)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await trx
    .updateTable('source_forms')
    .set({ submission_key: null, burst_id: burstId })
    .where('source', '=', source)
    .where('submission_key', 'is not', null)
    .execute();
}

/** However many sources flood, staff get one email an hour. */
async function announce({ lookups, now }: Services, trx: Trx) {
  await lookups.tellStaff?.(trx, {
    once: `burst ${now().toISOString().slice(0, 13)}`,
    subject: 'A burst of forms waits for you',
    text: 'One network address has sent unusually many forms. They are all stored, but their calls, emails and deliveries wait until you release them. It may be junk, or a hall full of applicants.',
  });
}

/**
 * Counts a form of a source that has sent others, and holds its follow-up if they are too many.
 * `first` is the source's first, if only this instance knows of it so far.
 */
export async function countForm(
  services: Services<SourceTables>,
  { trx, key }: Locked<SourceTables>,
  { source, first, perHour }: { source: string; first?: Form; perHour: number },
): Promise<void> {
  const { store } = services;
  const now = services.now();
  const forms = [{ key, at: now.toISOString() }];
  if (first && first.key !== key) {
    const submission = await lockSubmission(store, trx, first.key);
    if (submission && !isErased(submission)) forms.push(first);
  }
  await store.lock(trx, `source ${source}`);
  await trx
    .insertInto('source_forms')
    .values(forms.map(({ key, at }) => ({ source, at, submission_key: key })))
    .execute();

  const perDay = perHour * HOURS_WORTH_IN_A_DAY;
  const dayAgo = after(now, -DAY).toISOString();
  const latest = await trx
    .selectFrom('source_forms')
    .select(['at', 'burst_id'])
    .where('source', '=', source)
    .where('at', '>', dayAgo)
    .orderBy('at', 'desc')
    .limit(perDay + 1)
    .execute();
  const inLastHour = latest.filter(({ at }) => at > after(now, -HOUR).toISOString());
  if (inLastHour.length <= perHour && latest.length <= perDay) return;

  const underWay = latest.find((form) => form.burst_id !== null)?.burst_id;
  const burstId = underWay ?? (await findSubmission(trx, key))?.id ?? 0;
  await takeIn(trx, source, dayAgo, burstId);
  // Parked here, they never stand in a queue ahead of anyone else's.
  await trx
    .updateTable('jobs')
    .set({ state: 'parked' })
    .where('submission_key', '=', key)
    .where('is_outbound', '=', 1)
    .execute();
  await trx
    .deleteFrom('source_forms')
    .where('source', '=', source)
    .where('at', '<', latest.at(-1)?.at ?? '')
    .execute();
  if (!underWay) await announce(services, trx);
}
