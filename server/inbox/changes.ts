import { randomUUID } from 'node:crypto';
import { MAX_RATING } from '../contract/desk/inbox.ts';
import type { Services } from '../services.ts';
import { notFound } from '../http/api-error.ts';
import type { Staff } from '../http/callers.ts';
import { isErased, lockSubmission } from '../records/submissions.ts';
import { addToTimeline } from '../records/timeline.ts';
import type { Trx } from '../store/store.ts';
import type { InboxTable } from './filter.ts';

/** The keys of those records that still exist, locked in one order so that no two writers deadlock. */
async function lockKeys({ store }: Services, trx: Trx, table: InboxTable, ids: number[]) {
  const rows = await trx.selectFrom(table).select('key').where('id', 'in', ids).execute();
  const keys: string[] = [];
  for (const key of rows.map((row) => row.key).sort()) {
    if (!isErased(await lockSubmission(store, trx, key))) keys.push(key);
  }
  return keys;
}

async function lockKey(
  services: Services,
  trx: Trx,
  table: InboxTable,
  id: number,
): Promise<string> {
  const [key] = await lockKeys(services, trx, table, [id]);
  if (!key) throw notFound(table === 'applications' ? 'application' : 'message');
  return key;
}

export function setStatus(
  services: Services,
  staff: Staff,
  table: InboxTable,
  { ids, status }: { ids: number[]; status: string },
): Promise<{ changed: number }> {
  return services.store.transaction(async (trx) => {
    const keys = await lockKeys(services, trx, table, ids);
    if (keys.length === 0) return { changed: 0 };
    const rows = await trx
      .updateTable(table)
      .set({ status })
      .where('key', 'in', keys)
      .where('status', '!=', status)
      .returning('key')
      .execute();
    const entry = { at: services.now(), type: 'status-changed', actor: staff.name };
    for (const { key } of rows) {
      await addToTimeline(trx, { ...entry, submissionKey: key, summary: `Marked as ${status}.` });
    }
    return { changed: rows.length };
  });
}

export function setRating(services: Services, staff: Staff, id: number, rating: number | null) {
  return services.store.transaction(async (trx) => {
    const submissionKey = await lockKey(services, trx, 'applications', id);
    const { numUpdatedRows } = await trx
      .updateTable('applications')
      .set({ rating })
      .where('id', '=', id)
      .where('rating', 'is distinct from', rating)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return;
    await addToTimeline(trx, {
      submissionKey,
      at: services.now(),
      type: 'rated',
      summary: rating ? `Rated ${rating} of ${MAX_RATING}.` : 'Rating cleared.',
      actor: staff.name,
    });
  });
}

export function addNote(
  services: Services,
  staff: Staff,
  { table, id }: { table: InboxTable; id: number },
  { text, key = randomUUID() }: { text: string; key?: string },
) {
  return services.store.transaction(async (trx) => {
    const submissionKey = await lockKey(services, trx, table, id);
    const at = services.now();
    const added = await trx
      .insertInto('notes')
      .values({
        key,
        submission_key: submissionKey,
        author: staff.name,
        text,
        created_at: at.toISOString(),
      })
      .onConflict((conflict) => conflict.column('key').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) return;
    const entry = { type: 'note-added', summary: 'Note added.', actor: staff.name };
    await addToTimeline(trx, { ...entry, submissionKey, at });
  });
}
