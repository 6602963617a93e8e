import type { Generated } from 'kysely';

export type CvProblem = 'waiting' | 'locked' | 'no-text' | 'damaged' | 'too-complex' | 'failed';

export interface SearchTables {
  /** A CV with no row is waiting too. Beside a problem, `text` is a scan's few words of real text. */
  cv_texts: {
    cv_id: number;
    problem: CvProblem | null;
    text: string;
    is_recognised: Generated<0 | 1>;
  };
  /** One row for each application or message. `rowid`, FTS5's name for it, is their number. */
  search_index: { rowid: number; words: string };
}
