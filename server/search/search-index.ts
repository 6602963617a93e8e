import type { Trx } from '../store/store.ts';
import { documentFor, type Searchable } from './document.ts';

type Indexed = Searchable & { id: number };

async function readApplication(trx: Trx, key: string): Promise<Indexed | undefined> {
  const row = await trx
    .selectFrom('applications')
    .select(['id', 'name', 'email', 'phone', 'phone_e164', 'reference', 'role', 'linkedin'])
    .where('key', '=', key)
    .executeTakeFirst();
  if (!row) return undefined;
  const cvs = await trx
    .selectFrom('cvs')
    .innerJoin('cv_texts', 'cv_texts.cv_id', 'cvs.id')
    .select('text')
    .where('submission_key', '=', key)
    .orderBy('is_current', 'desc')
    .execute();
  return {
    ...row,
    phones: [row.phone, row.phone_e164 ?? ''],
    texts: [row.reference, row.role ?? '', row.linkedin ?? '', ...cvs.map(({ text }) => text)],
  };
}

async function readMessage(trx: Trx, key: string): Promise<Indexed | undefined> {
  const row = await trx
    .selectFrom('messages')
    .select(['id', 'name', 'email', 'reference', 'message'])
    .where('key', '=', key)
    .executeTakeFirst();
  return row && { ...row, phones: [], texts: [row.reference, row.message] };
}

/** Does nothing for a key that has only a CV so far: its text is picked up when the rest comes. */
export async function addToIndex(trx: Trx, key: string): Promise<void> {
  const record = (await readApplication(trx, key)) ?? (await readMessage(trx, key));
  if (!record) return;
  await trx
    .insertInto('search_index')
    .values({ rowid: record.id, words: documentFor(record) })
    .execute();
}

export async function removeFromIndex(trx: Trx, key: string): Promise<void> {
  await trx
    .deleteFrom('search_index')
    .where('rowid', '=', trx.selectFrom('submissions').select('id').where('key', '=', key))
    .execute();
}

export async function updateIndex(trx: Trx, key: string): Promise<void> {
  await removeFromIndex(trx, key);
  await addToIndex(trx, key);
}
