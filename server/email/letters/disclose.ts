import type { Facts, Subject } from '../../records/disclosure.ts';
import type { Db } from '../../store/store.ts';
import { renderText } from '../render.ts';
import { contentOf, type LetterTables } from './tables.ts';

/** The mailing is left out: it names its sender, and counts the others who got it. */
export async function discloseLetters(db: Db<LetterTables>, { record }: Subject): Promise<Facts> {
  const rows = await db
    .selectFrom('letters')
    .innerJoin('mailings', 'mailings.key', 'letters.mailing_key')
    .select(['content', 'sent_at', 'mailing_key'])
    .where('submission_key', '=', record.key)
    .orderBy('send_at')
    .execute();
  const letters: Facts[] = [];
  for (const row of rows) {
    const { letter } = contentOf(row);
    const attached = db
      .selectFrom('mailing_attachments')
      .where('mailing_key', '=', row.mailing_key);
    letters.push({
      subject: letter.subject,
      sentAt: row.sent_at,
      state: row.sent_at ? 'sent' : 'not sent',
      text: renderText(letter).trim(),
      attachments: (await attached.select('name').execute()).map(({ name }) => name),
    });
  }
  return { letters };
}
