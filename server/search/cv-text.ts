import type { CvText } from '../contract/desk/search.ts';
import type { Db } from '../store/store.ts';
import type { CvProblem, SearchTables } from './tables.ts';

const PROBLEMS: Record<CvProblem, string> = {
  locked: 'This CV is locked with a password, so search cannot look inside it.',
  'no-text': 'This CV has no text to search. It is probably a scan or a photograph.',
  damaged: 'The text of this CV could not be read. The file may be damaged.',
  'too-complex': 'This CV took too much time or memory to read, so search cannot look inside it.',
  failed: 'The server could not read the text of this CV, so search cannot look inside it.',
};

export async function cvTextOf(db: Db<SearchTables>, cvId: number): Promise<CvText> {
  const row = await db
    .selectFrom('cv_texts')
    .select(['text', 'problem'])
    .where('cv_id', '=', cvId)
    .executeTakeFirst();
  if (!row) return { state: 'waiting', text: '', problem: null };
  return row.problem
    ? { state: 'unreadable', text: '', problem: PROBLEMS[row.problem] }
    : { state: 'read', text: row.text, problem: null };
}
