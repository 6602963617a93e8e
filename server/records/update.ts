import type { CountryCode } from 'libphonenumber-js/max';
import { CORRECTABLE, type Correction } from '../contract/desk/correction.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import type { Locked } from './locked.ts';
import { toE164 } from './phone.ts';
import { tableOf, withRecords } from './rows.ts';
import { KINDS } from './submissions.ts';

const byKey = ({ trx, key }: Locked, kind: SubmissionKind) =>
  withRecords(trx).updateTable(tableOf(kind)).where('key', '=', key);

/** The report finds an application's earlier statuses by these words, so they never change. */
export const statusSummary = (status: string) => `Marked as ${status}.`;

/** False if it had that status already. */
export async function setStatus(
  { emit }: Services,
  locked: Locked,
  change: { kind: SubmissionKind; status: string },
  actor: string,
): Promise<boolean> {
  const { kind, status } = change;
  const { numUpdatedRows } = await byKey(locked, kind)
    .set({ status })
    .where('status', '!=', status)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) return false;
  await locked.note('status-changed', statusSummary(status), actor);
  await emit(locked, 'statusChanged', change);
  return true;
}

/** False if it had that rating already. */
export async function setRating({ trx, key }: Locked, rating: number | null): Promise<boolean> {
  const { numUpdatedRows } = await withRecords(trx)
    .updateTable('applications')
    .set({ rating })
    .where('key', '=', key)
    .where('rating', 'is distinct from', rating)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The fingerprint stays that of what was sent, so a device's replay still gets its receipt. */
export async function correctDetails(
  { records, settings, emit }: Services,
  locked: Locked,
  correction: Correction,
  actor: string,
): Promise<void> {
  const stored = await records.application(locked);
  const { name = stored.name, email = stored.email, phone = stored.phone } = correction;
  const details = { name, email, phone };
  const changed = CORRECTABLE.filter((field) => details[field] !== stored[field]);
  if (changed.length === 0) return;
  const country = (stored.phoneCountry as CountryCode | null) ?? settings.DEFAULT_COUNTRY;
  const number = changed.includes('phone') ? toE164(phone, country) : stored.phoneE164;
  await withRecords(locked.trx)
    .updateTable('applications')
    .set({ ...details, email_normalised: normaliseEmail(email), phone_e164: number })
    .where('key', '=', locked.key)
    .execute();
  // The old values may be a stranger's, so they are kept nowhere.
  const fields = new Intl.ListFormat('en-GB').format(changed);
  await locked.note('corrected', `Corrected the ${fields}.`, actor);
  if (number !== stored.phoneE164) await emit(locked, 'numberCorrected');
  await emit(locked, 'changed');
}

export async function setEvent(locked: Locked, kind: SubmissionKind, eventId: number) {
  await byKey(locked, kind).set({ event_id: eventId }).execute();
}

/** Files under this event whatever the tablet has sent without one. */
export async function adoptTabletEntries(trx: Trx, tabletId: string, eventId: number) {
  for (const kind of KINDS) {
    await withRecords(trx)
      .updateTable(tableOf(kind))
      .set({ event_id: eventId })
      .where('tablet_id', '=', tabletId)
      .where('event_id', 'is', null)
      .execute();
  }
}
