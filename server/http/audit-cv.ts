import type { Context } from 'koa';
import { after, HOUR } from '../contract/time.ts';
import { addToAudit, auditIfPossible } from '../records/audit.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';

/** How far back a repeat is looked for, so that the search costs the same in any year. */
const LATEST_ENTRIES = 200;

async function describeCv(db: Db, cvId: number): Promise<string> {
  const cv = await db
    .selectFrom('cvs')
    .innerJoin('submissions', 'submissions.key', 'cvs.submission_key')
    .select(['submissions.id', 'cvs.is_current'])
    .where('cvs.id', '=', cvId)
    .executeTakeFirst();
  if (!cv) return `file ${cvId}, a CV with no application`;
  return `${cv.is_current ? 'the CV' : `file ${cvId}, a further CV`} of application ${cv.id}`;
}

/** Records that a CV leaves. The desk fetches one each time it shows it, so an hour's repeats are one. */
export async function auditCv(
  services: Services,
  ctx: Context,
  { id }: { id: number },
  actor: string,
  verb: 'Downloaded' | 'Viewed' = 'Downloaded',
): Promise<void> {
  if (ctx.method === 'HEAD') return;
  const at = services.now();
  const summary = `${verb} ${await describeCv(services.store.db, id)}.`;
  await auditIfPossible(services, async (trx) => {
    const latest = trx
      .selectFrom('audit')
      .selectAll()
      .where('action', '=', 'cv-download')
      .orderBy('id', 'desc')
      .limit(LATEST_ENTRIES);
    const earlier = await trx
      .selectFrom(latest.as('latest'))
      .select('id')
      .where('actor', '=', actor)
      .where('summary', '=', summary)
      .where('at', '>', after(at, -HOUR).toISOString())
      .where('at', '<=', services.now().toISOString())
      .executeTakeFirst();
    if (!earlier) await addToAudit(trx, { at, action: 'cv-download', actor, summary });
  });
}
