import type { NoteFields } from '../../contract/events/note.ts';
import type { StoredSubmission } from '../../records/hooks.ts';
import type { Trx } from '../../store/store.ts';

/** An application has one note from its tablet, whatever keys the revisions travelled under. */
const noteKeyFor = (applicationKey: string) => `kiosk-${applicationKey}`;

async function claimRevision(trx: Trx, { applicationKey, revision }: NoteFields) {
  const claimed = await trx
    .insertInto('note_revisions')
    .values({ submission_key: applicationKey, revision })
    .onConflict((conflict) =>
      conflict
        .column('submission_key')
        .doUpdateSet({ revision })
        .where('note_revisions.revision', '<', revision),
    )
    .returning('revision')
    .executeTakeFirst();
  return claimed !== undefined;
}

/** A rating that was changed in the desk stands. */
async function rate(trx: Trx, key: string, rating: number | null, earlier: number | null) {
  await trx
    .updateTable('applications')
    .set({ rating })
    .where('key', '=', key)
    .where((row) => row('rating', 'is', null).or('rating', '=', earlier))
    .execute();
}

/** Under a key that the caller has locked. False if this revision or a later one came before. */
export async function storeNote(trx: Trx, note: NoteFields, author: string, at: Date) {
  if (!(await claimRevision(trx, note))) return false;

  const { applicationKey, text = '', rating = null } = note;
  const key = noteKeyFor(applicationKey);
  const earlier = await trx
    .deleteFrom('notes')
    .where('key', '=', key)
    .returning('rating')
    .executeTakeFirst();
  if (text !== '' || rating !== null) {
    const row = { key, submission_key: applicationKey, author, text, rating };
    await trx
      .insertInto('notes')
      .values({ ...row, created_at: at.toISOString() })
      .execute();
  }
  await rate(trx, applicationKey, rating, earlier?.rating ?? null);
  return true;
}

/** For an application whose note came first. */
export async function takeRatingFromNote(trx: Trx, { key }: StoredSubmission): Promise<void> {
  const note = await trx
    .selectFrom('notes')
    .select('rating')
    .where('key', '=', noteKeyFor(key))
    .executeTakeFirst();
  if (note) await rate(trx, key, note.rating, null);
}
