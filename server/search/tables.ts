export type CvProblem = 'locked' | 'no-text' | 'damaged' | 'too-complex' | 'failed';

export interface SearchTables {
  /** A CV with no row here is still waiting to be read. */
  cv_texts: { cv_id: number; problem: CvProblem | null; text: string };
  /** One row for each application or message. `rowid`, FTS5's name for it, is their number. */
  search_index: { rowid: number; words: string };
}
