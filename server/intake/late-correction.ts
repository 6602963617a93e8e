import { APPLICATION_FIELDS } from '../contract/application-fields.ts';
import { formContextSchemas } from '../contract/form-context.ts';
import { unlessErased } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import { toE164 } from '../records/phone.ts';
import type { Services } from '../services.ts';
import { isCountry } from '../records/phone.ts';

interface Repeat {
  fields: Record<string, unknown>;
  /** It has the phone that first came, whatever staff have made of it since. */
  isReplay: boolean;
}

function whatChanged({ settings }: Services, stored: Application, { fields, isReplay }: Repeat) {
  const { phone, callConsentText } = APPLICATION_FIELDS;
  const consent = callConsentText.schema.safeParse(fields.callConsentText);
  if (stored.callConsent && consent.success && !consent.data) return 'consent';
  const typed = phone.schema.safeParse(fields.phone).data;
  const named = formContextSchemas.phoneCountry.safeParse(fields.phoneCountry).data;
  const country = [named, stored.phoneCountry ?? undefined].find(isCountry) ?? null;
  if (country === stored.phoneCountry && (isReplay || typed === stored.phone)) return null;
  const number = typed ? toE164(typed, country ?? settings.DEFAULT_COUNTRY) : null;
  return number === stored.phoneE164 ? null : 'phone';
}

/** What comes under a known key is never stored, but it may show that a call would be wrong. */
export async function noticeLateCorrection(
  services: Services,
  key: string,
  repeat: Repeat,
): Promise<void> {
  const stored = await services.records.find(services.store.db, 'application', key);
  const changed = stored && whatChanged(services, stored, repeat);
  if (!changed) return;
  await unlessErased(services, key, (locked) =>
    services.emit(locked, 'correctedTooLate', { changed }),
  );
}
