import { randomUUID } from 'node:crypto';
import { MAX_RATING } from '../../contract/desk/inbox.ts';
import type { Ground } from '../../ground.ts';
import { notFound } from '../../http/api-error.ts';
import type { Staff } from '../../http/callers.ts';
import { isErased, lockSubmission } from '../../records/submissions.ts';
import { addToTimeline } from '../../records/timeline.ts';
import type { Trx } from '../../store/store.ts';
import type { InboxTable } from './filter.ts';

/** The keys of those records that still exist, locked in one order so that no two writers deadlock. */
async function lockKeys({ store }: Ground, trx: Trx, table: InboxTable, ids: number[]) {
  const rows = await trx.selectFrom(table).select('key').where('id', 'in', ids).execute();
  const keys: string[] = [];
  for (const key of rows.map((row) => row.key).sort()) {
    if (!isErased(await lockSubmission(store, trx, key))) keys.push(key);
  }
  return keys;
}

async function lockKey(ground: Ground, trx: Trx, table: InboxTable, id: number): Promise<string> {
  const [key] = await lockKeys(ground, trx, table, [id]);
  if (!key) throw notFound(table === 'applications' ? 'application' : 'message');
  return key;
}

export function setStatus(
  ground: Ground,
  staff: Staff,
  table: InboxTable,
  { ids, status }: { ids: number[]; status: string },
): Promise<{ changed: number }> {
  return ground.store.transaction(async (trx) => {
    const keys = await lockKeys(ground, trx, table, ids);
    if (keys.length === 0) return { changed: 0 };
    const rows = await trx
      .updateTable(table)
      .set({ status })
      .where('key', 'in', keys)
      .where('status', '!=', status)
      .returning('key')
      .execute();
    const entry = { at: ground.now(), type: 'status-changed', actor: staff.name };
    for (const { key } of rows) {
      await addToTimeline(trx, { ...entry, submissionKey: key, summary: `Marked as ${status}.` });
    }
    return { changed: rows.length };
  });
}

export function setRating(ground: Ground, staff: Staff, id: number, rating: number | null) {
  return ground.store.transaction(async (trx) => {
    const submissionKey = await lockKey(ground, trx, 'applications', id);
    const { numUpdatedRows } = await trx
      .updateTable('applications')
      .set({ rating })
      .where('id', '=', id)
      .where('rating', 'is distinct from', rating)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return;
    await addToTimeline(trx, {
      submissionKey,
      at: ground.now(),
      type: 'rated',
      summary: rating ? `Rated ${rating} of ${MAX_RATING}.` : 'Rating cleared.',
      actor: staff.name,
    });
  });
}

export function addNote(
  ground: Ground,
  staff: Staff,
  { table, id }: { table: InboxTable; id: number },
  { text, key = randomUUID() }: { text: string; key?: string },
) {
  return ground.store.transaction(async (trx) => {
    const submissionKey = await lockKey(ground, trx, table, id);
    const at = ground.now();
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
