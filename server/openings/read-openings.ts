import {
  BLANK_OPENING,
  publicOpeningSchema,
  type Opening,
  type OpeningFields,
  type PublicOpening,
} from '../contract/openings/opening.ts';
import { formQuestionsOf, withoutRule } from '../contract/openings/question.ts';
import type { Db } from '../store/store.ts';
import type { OpeningTables } from './tables.ts';

const versions = (db: Db<OpeningTables>) =>
  db
    .selectFrom('openings')
    .innerJoin('opening_versions', 'opening_id', 'openings.id')
    .selectAll('openings')
    .select(['opening_versions.version as shown', 'fields']);

const latest = (db: Db<OpeningTables>) =>
  versions(db).whereRef('opening_versions.version', '=', 'openings.version');

type Row = Awaited<ReturnType<ReturnType<typeof versions>['executeTakeFirstOrThrow']>>;

const toOpening = (row: Row): Opening => ({
  ...BLANK_OPENING,
  ...(JSON.parse(row.fields) as OpeningFields),
  openingId: row.id,
  slug: row.slug,
  open: row.is_open === 1,
  questionsVersion: row.shown,
  createdAt: row.created_at,
});

/** As it was at that version, or else as it is today. */
export async function findOpening(db: Db<OpeningTables>, id: number, version?: number) {
  const query = version ? versions(db).where('opening_versions.version', '=', version) : latest(db);
  const row = await query.where('openings.id', '=', id).executeTakeFirst();
  return row && toOpening(row);
}

export async function findOpeningAt(db: Db<OpeningTables>, slug: string) {
  const row = await latest(db).where('slug', '=', slug).executeTakeFirst();
  return row && toOpening(row);
}

/** Newest first. */
export async function allOpenings(db: Db<OpeningTables>, { onlyOpen = false } = {}) {
  const query = onlyOpen ? latest(db).where('is_open', '=', 1) : latest(db);
  return (await query.orderBy('openings.id', 'desc').execute()).map(toOpening);
}

/** The schema leaves out whatever it does not name, which is how the rules stay behind. */
export const toPublicOpening = (opening: Opening): PublicOpening =>
  publicOpeningSchema.parse({
    ...opening,
    questions: formQuestionsOf(opening.questions).map(withoutRule),
  });

export const publicOpenings = async (db: Db<OpeningTables>) =>
  (await allOpenings(db, { onlyOpen: true })).map(toPublicOpening);
