import { randomUUID } from 'node:crypto';
import { MAX_RATING } from '../contract/desk/inbox-filters.ts';
import type { Staff } from '../http/callers.ts';
import { alreadyLocked, type Locked } from '../records/locked.ts';
import { setRating, setStatus } from '../records/update.ts';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';

export function setStatuses(
  services: Services,
  staff: Staff,
  kind: SubmissionKind,
  { ids, status }: { ids: number[]; status: string },
): Promise<{ changed: number }> {
  const { store, records } = services;
  return store.transaction(async (trx) => {
    const found = await records.keys(trx, kind, { filters: { ids } });
    let changed = 0;
    // Locked in one order, so that no two writers deadlock.
    for (const key of found.map((record) => record.key).sort()) {
      await store.lock(trx, key);
      const locked = alreadyLocked(services, trx, key);
      if (await setStatus(services, locked, { kind, status }, staff.name)) changed++;
    }
    return { changed };
  });
}

export async function rate(locked: Locked, staff: Staff, rating: number | null) {
  if (!(await setRating(locked, rating))) return;
  const summary = rating ? `Rated ${rating} of ${MAX_RATING}.` : 'Rating cleared.';
  await locked.note('rated', summary, staff.name);
}

export async function addNote(
  { emit, now }: Services,
  locked: Locked,
  { name: author }: Staff,
  { text, key = randomUUID() }: { text: string; key?: string },
) {
  const added = await locked.trx
    .insertInto('notes')
    .values({ key, submission_key: locked.key, author, text, created_at: now().toISOString() })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return;
  await locked.note('note-added', 'Note added.', author);
  await emit(locked, 'notesChanged');
}
