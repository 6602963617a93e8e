import type { Facts, Subject } from '../records/disclosure.ts';
import type { Db } from '../store/store.ts';
import type { EmailTables } from './tables.ts';

/** An automatic email's text is not kept. Its job and the timeline say that it went. */
export async function discloseEmail(
  db: Db<EmailTables>,
  { record: { key } }: Subject,
): Promise<Facts> {
  const use = db.selectFrom('mailbox_uses').select('mailbox').where('submission_key', '=', key);
  return {
    mailbox: (await use.executeTakeFirst())?.mailbox,
    staffAlerts: await db
      .selectFrom('staff_alerts')
      .select(['kind as subject', 'sent_at as sentAt'])
      .where('submission_key', '=', key)
      .orderBy('id')
      .execute(),
  };
}
