import type { FailingService } from '../contract/follow-up/service-health.ts';
import { JobFailure } from '../jobs/job.ts';
import type { Db } from '../store/store.ts';

const MAX_NAMED = 10;

/** A job that meets it ends with this reason, and can be retried once the CV is mended. */
export class DamagedCv extends JobFailure {
  constructor() {
    super('The stored CV is damaged: it is not the file that was sent.', { isFinal: true });
  }
}

/** The desk names it until it is mended or erased. */
export async function markDamaged(db: Db, cvId: number, now = new Date()): Promise<void> {
  const found = db
    .selectFrom('cvs')
    .select((cv) => ['id', cv.val(now.toISOString()).as('found_at')])
    .where('id', '=', cvId);
  await db
    .insertInto('damaged_cvs')
    .columns(['cv_id', 'found_at'])
    .expression(found)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** "The CV of application 3 is damaged". A CV that came ahead of its application has no number. */
export function describeDamage(cvs: { application: number | null }[]): string {
  const numbers = [...new Set(cvs.flatMap(({ application }) => application ?? []))];
  const unnamed = numbers.length - MAX_NAMED;
  const list = (items: unknown[]) => new Intl.ListFormat('en-GB').format(items.map(String));
  const named = list([...numbers.slice(0, MAX_NAMED), ...(unnamed > 0 ? [`${unnamed} more`] : [])]);
  const owners = [
    ...(numbers.length > 0 ? [`application${numbers.length > 1 ? 's' : ''} ${named}`] : []),
    ...(cvs.some(({ application }) => !application) ? ['an application that has not arrived'] : []),
  ];
  return `The ${cvs.length > 1 ? 'CVs' : 'CV'} of ${list(owners)} ${cvs.length > 1 ? 'are' : 'is'} damaged`;
}

export const listDamagedCvs = (db: Db) =>
  db
    .selectFrom('damaged_cvs')
    .innerJoin('cvs', 'cvs.id', 'cv_id')
    .leftJoin('submissions', 'submissions.key', 'submission_key')
    .select(['cvs.id', 'sha256', 'submissions.id as application', 'found_at as foundAt'])
    .orderBy('cv_id')
    .execute();

export async function damagedCvsTrouble(db: Db): Promise<FailingService[]> {
  const cvs = await listDamagedCvs(db);
  const [since] = cvs.map(({ foundAt }) => foundAt).sort();
  if (!since) return [];
  const cause = `${describeDamage(cvs)} on the server. Have the disk checked, and run “hirebell mend-cvs” with an earlier backup or the original file.`;
  return [{ id: 'cvs', name: 'Stored CVs', cause, since, waiting: 0, canRetry: false }];
}
