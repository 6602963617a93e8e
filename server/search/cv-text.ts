import type { CvText } from '../contract/desk/search.ts';
import type { Db } from '../store/store.ts';
import type { Reading } from './read/reading.ts';
import type { CvProblem, SearchTables } from './tables.ts';

const PROBLEMS: Record<Exclude<CvProblem, 'waiting'>, string> = {
  locked: 'This CV is locked with a password, so search cannot look inside it.',
  'no-text': 'No text was found in this CV. It may be blank, or a scan that is too faint to read.',
  damaged: 'The text of this CV could not be read. The file may be damaged.',
  'too-complex': 'This CV took too much time or memory to read, so search cannot look inside it.',
  failed: 'The server could not read the text of this CV, so search cannot look inside it.',
};

export async function cvTextOf(db: Db<SearchTables>, cvId: number): Promise<CvText> {
  const row = await db
    .selectFrom('cv_texts')
    .select(['text', 'problem', 'is_recognised'])
    .where('cv_id', '=', cvId)
    .executeTakeFirst();
  const nothing = { text: '', problem: null, isRecognised: false };
  if (!row || row.problem === 'waiting') return { ...nothing, state: 'waiting' };
  return row.problem
    ? { ...nothing, state: 'unreadable', problem: PROBLEMS[row.problem] }
    : { state: 'read', text: row.text, problem: null, isRecognised: row.is_recognised === 1 };
}

/** A reading with a problem takes nothing away: what was read of the CV before stays searchable. */
export async function storeReading(db: Db<SearchTables>, cvId: number, reading: Reading) {
  const { text, problem, isRecognised } = reading;
  const row = { text, problem, is_recognised: isRecognised ? 1 : 0 } as const;
  await db
    .insertInto('cv_texts')
    .values({ cv_id: cvId, ...row })
    .onConflict((conflict) =>
      problem
        ? conflict
            .column('cv_id')
            .doUpdateSet({ problem })
            .where('cv_texts.problem', 'is not', null)
        : conflict.column('cv_id').doUpdateSet(row),
    )
    .execute();
}
