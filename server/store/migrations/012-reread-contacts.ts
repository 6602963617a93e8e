import type { Kysely } from 'kysely';
import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';
import type { Migration } from '../columns.ts';
import { hashStoppedNumber } from './011-stops-by-number.ts';
import { normaliseEmail, toE164 } from './012-frozen-readers.ts';

type Row = Record<string, string | null>;
type Addressed = { id: number; email: string; email_normalised: string };
type Db = Kysely<{
  applications: Addressed & { key: string; phone: string; phone_e164: string | null };
  messages: Addressed;
  users: Addressed;
  screenings: Row;
  call_stops: Row;
  timeline: Row;
}>;

const BATCH_ROWS = 1_000;
const MISREAD = 'The phone number was misread when it arrived. Check it before anyone calls.';

async function rereadEmails(db: Db, table: 'applications' | 'messages' | 'users') {
  const rows = await db.selectFrom(table).select(['id', 'email', 'email_normalised']).execute();
  for (const { id, email, email_normalised: stored } of rows) {
    const normalised = normaliseEmail(email);
    // Two accounts cannot share an address.
    const isTaken = table === 'users' && rows.some((row) => row.email_normalised === normalised);
    if (normalised === stored || isTaken) continue;
    await db
      .updateTable(table)
      .set({ email_normalised: normalised })
      .where('id', '=', id)
      .execute();
  }
}

/** A queued call goes to a person: neither the wrong number nor an old applicant is dialled. */
async function correctNumber(db: Db, key: string, number: string | null) {
  const at = new Date().toISOString();
  await db.updateTable('applications').set({ phone_e164: number }).where('key', '=', key).execute();
  await db
    .updateTable('screenings')
    .set({ state: 'not-called', note: MISREAD, next_try_at: null, changed_at: at })
    .where('submission_key', '=', key)
    .where('state', '=', 'queued')
    .execute();
  if (number) {
    const stop = { number_hash: await hashStoppedNumber(db, number) };
    await db.updateTable('call_stops').set(stop).where('submission_key', '=', key).execute();
  }
  await db
    .insertInto('timeline')
    .values({ submission_key: key, at, type: 'phone-reread', summary: MISREAD })
    .execute();
}

async function rereadPhones(db: Db, defaultCountry: CountryCode, afterId = 0): Promise<void> {
  const rows = await db
    .selectFrom('applications')
    .select(['id', 'key', 'phone', 'phone_e164'])
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(BATCH_ROWS)
    .execute();
  for (const { key, phone, phone_e164: stored } of rows) {
    const number = toE164(phone, defaultCountry);
    if (number === stored) continue;
    // The default country may have been another when it arrived.
    const earlierCountry = parsePhoneNumberFromString(stored ?? '')?.country;
    if (earlierCountry && toE164(phone, earlierCountry) === stored) continue;
    await correctNumber(db, key, number);
  }
  if (rows.length === BATCH_ROWS) await rereadPhones(db, defaultCountry, rows.at(-1)?.id);
}

/** Only what was worked out from the typed text changes, so fingerprints hold and nothing is sent. */
export const rereadContacts: Migration = async (untyped, _columns, { DEFAULT_COUNTRY }) => {
  const db = untyped as Db;
  for (const table of ['applications', 'messages', 'users'] as const) await rereadEmails(db, table);
  await rereadPhones(db, DEFAULT_COUNTRY);
};
