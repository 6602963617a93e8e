import type { Insertable } from 'kysely';
import type { CountryCode } from 'libphonenumber-js/max';
import type { ApplicationFields } from '../contract/application-fields.ts';
import type { Locale } from '../contract/locales.ts';
import type { Opening } from '../contract/openings/opening.ts';
import { referenceFor } from '../contract/reference.ts';
import type { Stamps } from '../contract/submissions.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import type { Services } from '../services.ts';
import { builtOnce } from '../store/built-once.ts';
import type { Trx } from '../store/store.ts';
import type { RecordTables } from '../store/tables/records.ts';
import { toE164 } from './phone.ts';
import { detailColumns, withRecords } from './rows.ts';

/** What a new application and a new message have in common. */
export interface NewRecord {
  id: number;
  key: string;
  stamps: Stamps;
  /** JSON, or null when there are none. */
  unknownFields: string | null;
  receivedAt: Date;
}

function sharedColumns(record: NewRecord, { name, email }: { name: string; email: string }) {
  const { id, key, stamps } = record;
  return {
    id,
    key,
    reference: referenceFor(key),
    name,
    email,
    email_normalised: normaliseEmail(email),
    tablet_id: stamps.tabletId ?? null,
    sequence: stamps.sequence ?? null,
    time_zone: stamps.timeZone ?? null,
    captured_at: stamps.capturedAt ? new Date(stamps.capturedAt).toISOString() : null,
    received_at: record.receivedAt.toISOString(),
    unknown_fields: record.unknownFields,
  };
}

const addApplication = builtOnce((db, row: Insertable<RecordTables['applications']>) =>
  withRecords(db).insertInto('applications').values(row),
);

export async function insertApplication(
  { settings }: Services,
  trx: Trx,
  record: NewRecord,
  form: ApplicationFields,
  {
    opening,
    phoneCountry,
    locale,
  }: { opening?: Opening; phoneCountry?: CountryCode; locale?: Locale },
): Promise<void> {
  const columns = sharedColumns(record, form);
  await addApplication(trx, {
    ...columns,
    ...detailColumns(form),
    phone: form.phone,
    phone_e164: toE164(form.phone, phoneCountry ?? settings.DEFAULT_COUNTRY),
    phone_country: phoneCountry,
    locale,
    opening_id: opening?.openingId,
    opening_version: opening?.questionsVersion,
    call_consent_text: form.callConsentText || null,
    call_consent_at: form.callConsentText ? (columns.captured_at ?? columns.received_at) : null,
  });
}

export async function insertMessage(
  trx: Trx,
  record: NewRecord,
  form: { name: string; email: string; message: string },
): Promise<void> {
  await withRecords(trx)
    .insertInto('messages')
    .values({ ...sharedColumns(record, form), message: form.message })
    .execute();
}
