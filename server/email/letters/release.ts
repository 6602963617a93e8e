import { withheld } from '../../jobs/job.ts';
import { alreadyLocked } from '../../records/locked.ts';
import { setStatus } from '../../records/update.ts';
import type { Db } from '../../store/store.ts';
import type { Context } from './context.ts';
import { findMailing, lockAll } from './mailings.ts';
import { askingForErasure } from './plan.ts';
import { contentOf, type LetterTables } from './tables.ts';

/** A letter with all that belongs to it. Undefined once it is undone or erased. */
export async function findLetter({ records }: Context, db: Db<LetterTables>, id: string) {
  const row = await db.selectFrom('letters').selectAll().where('id', '=', id).executeTakeFirst();
  const mailing = row && (await findMailing(db, row.mailing_key));
  const application = row && (await records.find(db, 'application', row.submission_key));
  return row && mailing && application && { ...row, ...contentOf(row), mailing, application };
}

export type FoundLetter = NonNullable<Awaited<ReturnType<typeof findLetter>>>;

/** Asked before each try, since an outage can hold a letter for days. */
export async function withholdIfOvertaken(context: Context, db: Db, found: FoundLetter) {
  if ((await askingForErasure(context, db, found.application.emailNormalised)).size > 0) {
    throw withheld('the applicant asked for erasure.');
  }
  if (found.meeting && new Date(found.meeting.startsAt) <= context.now()) {
    throw withheld('the interview’s time has passed.');
  }
}

/**
 * Ends the time to undo, and sets the status. That waits until here because a change of status
 * reaches other systems, from which it could not be taken back. False if nothing is left to send.
 */
export function release(context: Context, { id, statuses }: FoundLetter): Promise<boolean> {
  const { store, records, now } = context;
  return store.transaction(async (trx) => {
    await lockAll(context, trx, Object.keys(statuses));
    const found = await findLetter(context, trx, id);
    if (!found) return false;
    await withholdIfOvertaken(context, trx, found);
    const { application, mailing, released_at } = found;
    const { status, sender } = mailing;
    const expected = released_at ? [status] : [status, statuses[application.key]];
    if (status && !expected.includes(application.status)) {
      throw withheld(`someone has marked the application as ${application.status} since.`);
    }
    if (released_at) return true;

    for (const [key, before] of Object.entries(statuses)) {
      if (!status || (await records.find(trx, 'application', key))?.status !== before) continue;
      const locked = alreadyLocked(context, trx, key);
      await setStatus(context, locked, { kind: 'application', status }, sender);
    }
    const released = { released_at: now().toISOString() };
    await trx.updateTable('letters').set(released).where('id', '=', id).execute();
    return true;
  });
}
