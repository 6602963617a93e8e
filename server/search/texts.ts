import { DETAIL_NAMES, isOptional } from '../contract/application-fields.ts';
import type { MatchSource } from '../contract/desk/search.ts';
import type { Application, Message } from '../records/model.ts';
import type { Db } from '../store/store.ts';
import type { SearchTables } from './tables.ts';

export interface Text {
  key: string;
  source: MatchSource;
  text: string;
}

function typedIn(record: Application | Message): Text[] {
  const { key } = record;
  if (record.kind === 'message') return [{ key, source: 'message', text: record.message }];
  const details = DETAIL_NAMES.filter(isOptional).map((name) => record[name] ?? '');
  // A bare yes or no would match a search and say nothing. The filter by answer finds those.
  const answers = record.answers.flatMap(({ answer }) =>
    answer && answer !== 'yes' && answer !== 'no' ? answer : [],
  );
  return [
    ...details.map((text): Text => ({ key, source: 'form', text })),
    ...answers.map((text): Text => ({ key, source: 'answer', text })),
  ];
}

/**
 * Every text of these records that is searched, for the index and for the line that a result shows.
 * A further source is added here. CVs come last, because the index cuts a long document short.
 */
export async function textsOf(
  db: Db<SearchTables>,
  records: (Application | Message)[],
): Promise<Text[]> {
  const keys = records.map(({ key }) => key);
  if (keys.length === 0) return [];
  const notes = await db
    .selectFrom('notes')
    .select(['submission_key as key', 'text'])
    .where('submission_key', 'in', keys)
    .orderBy('id', 'desc')
    .execute();
  const cvs = await db
    .selectFrom('cvs')
    .innerJoin('cv_texts', 'cv_texts.cv_id', 'cvs.id')
    .select(['submission_key as key', 'text'])
    .where('submission_key', 'in', keys)
    .orderBy('is_current', 'desc')
    .execute();
  return [
    ...records.flatMap(typedIn),
    ...notes.map((note) => ({ ...note, source: 'note' as const })),
    ...cvs.map((cv) => ({ ...cv, source: 'cv' as const })),
  ];
}
