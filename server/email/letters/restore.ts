import type { Restoring } from '../../store/restore-step.ts';
import { dropUnneededAttachments } from './attachments.ts';
import type { Context } from './context.ts';
import { dropUnsent } from './mailings.ts';
import { findLetter } from './release.ts';
import { noteSent } from './send-jobs.ts';
import type { LetterTables } from './tables.ts';

/** What was sent or undone after the backup stays so, and shows, so that nobody writes it again. */
export async function carryLetters(context: Context, { from, to }: Restoring<LetterTables>) {
  for (const mailing of await from.selectFrom('mailings').selectAll().execute()) {
    const { undone_at } = mailing;
    await to
      .insertInto('mailings')
      .values(mailing)
      .onConflict((conflict) =>
        undone_at ? conflict.column('key').doUpdateSet({ undone_at }) : conflict.doNothing(),
      )
      .execute();
    if (mailing.undone_at) await dropUnsent(to, 'mailing_key', mailing.key);
  }
  for (const letter of await from.selectFrom('letters').selectAll().execute()) {
    if (!letter.sent_at || (await findLetter(context, to, letter.id))?.sent_at) continue;
    if (!(await context.records.find(to, 'application', letter.submission_key))) continue;
    await dropUnsent(to, 'digest', letter.digest);
    await to.deleteFrom('letters').where('id', '=', letter.id).execute();
    await to.insertInto('letters').values(letter).execute();
    const carried = await findLetter(context, to, letter.id);
    if (carried) await noteSent(context, to, carried, new Date(letter.sent_at));
  }
  await dropUnneededAttachments(to);
}
