import { inBatches } from '../records/batches.ts';
import type { RecordsByKind } from '../records/model.ts';
import type { Filters } from '../records/selection.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { SubmissionKind } from '../store/tables/records.ts';

export type WithNotes<Record> = Record & { notes: { author: string; text: string }[] };

function notesFor(db: Db, keys: string[]) {
  return db
    .selectFrom('notes')
    .select(['submission_key', 'author', 'text'])
    .where('submission_key', 'in', keys)
    .where('text', '!=', '')
    .orderBy('id')
    .execute();
}

export async function* batchesOf<Kind extends SubmissionKind>(
  services: Services,
  kind: Kind,
  filters: Filters,
): AsyncGenerator<WithNotes<RecordsByKind[Kind]>[]> {
  for await (const rows of inBatches(services, kind, filters)) {
    const keys = rows.map(({ key }) => key);
    const notes = await notesFor(services.store.readOnly, keys);
    yield rows.map((row) => ({
      ...row,
      notes: notes.filter((note) => note.submission_key === row.key),
    }));
  }
}
