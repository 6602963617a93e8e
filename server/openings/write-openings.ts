import {
  openingFieldsSchema,
  type Opening,
  type OpeningFields,
} from '../contract/openings/opening.ts';
import { ApiError, notFound } from '../http/api-error.ts';
import { fold } from '../records/fold.ts';
import type { Services } from '../services.ts';
import type { Db, Trx } from '../store/store.ts';
import { findOpening } from './read-openings.ts';
import type { OpeningTables } from './tables.ts';

const MAX_SLUG_LENGTH = 60;

/** The title in letters that any address bar shows, numbered if another opening has it. */
async function freeSlug(db: Db<OpeningTables>, title: string): Promise<string> {
  const words = fold(title).match(/[a-z0-9]+/g) ?? ['opening'];
  const stem = words.join('-').slice(0, MAX_SLUG_LENGTH).replace(/-$/, '');
  const rows = await db
    .selectFrom('openings')
    .select('slug')
    .where('slug', 'like', `${stem}%`)
    .execute();
  const taken = new Set(rows.map(({ slug }) => slug));
  let slug = stem;
  for (let number = 2; taken.has(slug); number++) slug = `${stem}-${number}`;
  return slug;
}

const addVersion = (trx: Trx<OpeningTables>, id: number, version: number, fields: OpeningFields) =>
  trx
    .insertInto('opening_versions')
    .values({ opening_id: id, version, fields: JSON.stringify(fields) })
    .execute();

export function addOpening({ store, now }: Services<OpeningTables>, fields: OpeningFields) {
  return store.transaction(async (trx) => {
    await store.lock(trx, 'openings');
    const { title } = fields;
    const slug = await freeSlug(trx, title);
    const { id } = await trx
      .insertInto('openings')
      .values({ slug, title, is_open: 1, version: 1, created_at: now().toISOString() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await addVersion(trx, id, 1, fields);
    return { openingId: id, slug };
  });
}

type Changes = Partial<OpeningFields & Pick<Opening, 'open' | 'questionsVersion'>>;

export function updateOpening({ store }: Services<OpeningTables>, id: number, changes: Changes) {
  return store.transaction(async (trx): Promise<Opening> => {
    await store.lock(trx, 'openings');
    const before = await findOpening(trx, id);
    if (!before) throw notFound('opening');
    const changed = { ...before, ...changes };
    const fields = openingFieldsSchema.parse(changed);
    const isEdited = JSON.stringify(fields) !== JSON.stringify(openingFieldsSchema.parse(before));
    if (isEdited && changed.questionsVersion !== before.questionsVersion) {
      throw new ApiError('conflict', 'Someone has changed this opening since you opened it.');
    }
    const version = before.questionsVersion + Number(isEdited);
    if (isEdited) await addVersion(trx, id, version, fields);
    await trx
      .updateTable('openings')
      .set({ title: fields.title, is_open: changed.open ? 1 : 0, version })
      .where('id', '=', id)
      .execute();
    return { ...changed, questionsVersion: version };
  });
}
