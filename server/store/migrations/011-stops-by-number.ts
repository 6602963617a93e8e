import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import type { Migration } from '../columns.ts';

/** Endings that 0.1.0 took for a conversation, as patterns for `like`. */
const MISREAD_ENDINGS = {
  unanswered: ['%sip-408%', '%sip-480%'],
  failed: [
    '%sip-403%',
    '%sip-407%',
    '%sip-503%',
    '%transport-never-connected',
    '%worker-not-available',
    'assistant-not-%',
    'call.start.%',
    'scheduled-call-deleted',
    'vonage-rejected',
  ],
};

/** What a stop keeps in place of a number. */
export async function hashStoppedNumber<Tables>(db: Kysely<Tables>, number: string) {
  const { rows } = await sql<{ value: string }>`
    select value from secrets where name like 'call-stops.%'`.execute(db);
  const secret = rows[0]?.value ?? randomBytes(32).toString('base64');
  if (rows.length === 0) {
    const name = `call-stops.${randomUUID()}`;
    await sql`insert into secrets (name, value) values (${name}, ${secret})`.execute(db);
  }
  const hmac = createHmac('sha256', Buffer.from(secret, 'base64'));
  return hmac.update(number).digest('hex').slice(0, 32);
}

export const keepStopsByNumber: Migration = async (db) => {
  await db.schema.alterTable('screenings').addColumn('handed_over', 'text').execute();
  await db.schema.alterTable('screenings').addColumn('failed_letter', 'text').execute();

  // A request for erasure made no stop where the application had no consent.
  await sql`insert into call_stops (submission_key, number, stopped_by, stopped_at)
    select submission_key, phone_e164, 'applicant', requested_at
    from erasure_requests join applications on applications.key = submission_key
    where true on conflict do nothing`.execute(db);

  const { rows } = await sql<{ number: string }>`
    select distinct number from call_stops where number is not null`.execute(db);
  for (const { number } of rows) {
    const hash = await hashStoppedNumber(db, number);
    await sql`update call_stops set number = ${hash} where number = ${number}`.execute(db);
  }
  await db.schema.alterTable('call_stops').renameColumn('number', 'number_hash').execute();

  for (const [state, patterns] of Object.entries(MISREAD_ENDINGS)) {
    for (const pattern of patterns) {
      await sql`update call_attempts set state = ${state}
        where state = 'spoke' and ended_reason like ${pattern}`.execute(db);
    }
  }
};
