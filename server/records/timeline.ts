import type { Db } from '../store/store.ts';

export interface TimelineEntry {
  submissionKey: string;
  at: Date;
  /** A stable kebab-case name for programs, such as `received`. */
  type: string;
  /** One sentence for staff. */
  summary: string;
  /** Who did it, when a person did. */
  actor?: string;
}

export async function addToTimeline(db: Db, entry: TimelineEntry): Promise<void> {
  const { submissionKey, at, ...rest } = entry;
  await db
    .insertInto('timeline')
    .values({ ...rest, submission_key: submissionKey, at: at.toISOString() })
    .execute();
}
