import type { NoteFields } from '../../contract/events/note.ts';
import type { Locked } from '../../records/locked.ts';
import { setRating } from '../../records/update.ts';
import type { Services } from '../../services.ts';
import { builtOnce } from '../../store/built-once.ts';
import type { Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';

/** An application has one note from its tablet, whatever keys the revisions travelled under. */
export const noteKeyFor = (applicationKey: string) => `kiosk-${applicationKey}`;

async function claimRevision(trx: Trx<EventTables>, { applicationKey, revision }: NoteFields) {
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

/** False if this revision or a later one came before. */
export async function storeNote(
  { emit, records, now }: Services<EventTables>,
  locked: Locked<EventTables>,
  note: NoteFields,
  author: string,
) {
  const { trx } = locked;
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
      .values({ ...row, created_at: now().toISOString() })
      .execute();
  }
  await emit(locked, 'notesChanged');
  // A rating that was changed in the desk stands.
  const current = (await records.find(trx, 'application', applicationKey))?.rating;
  if (current === null || current === earlier?.rating) await setRating(locked, rating);
  return true;
}

const selectRating = builtOnce((db, { key }: { key: string }) =>
  db.selectFrom('notes').select('rating').where('key', '=', key),
);

/** For an application whose note came first. */
export async function takeRatingFromNote(locked: Locked<EventTables>): Promise<void> {
  const [note] = await selectRating(locked.trx, { key: noteKeyFor(locked.key) });
  if (note) await setRating(locked, note.rating);
}
