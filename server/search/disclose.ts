import type { Facts, Subject } from '../records/disclosure.ts';
import type { Db } from '../store/store.ts';
import type { SearchTables } from './tables.ts';

export async function discloseTexts(db: Db<SearchTables>, { cvs }: Subject): Promise<Facts> {
  const cvTexts: Facts[] = [];
  for (const cv of cvs) {
    const read = await db
      .selectFrom('cv_texts')
      .selectAll()
      .where('cv_id', '=', cv.id)
      .executeTakeFirst();
    if (!read?.text) continue;
    cvTexts.push({ name: cv.name, isRecognised: read.is_recognised === 1, text: read.text });
  }
  return { cvTexts };
}
