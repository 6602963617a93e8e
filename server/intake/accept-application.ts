import { check } from '../contract/check.ts';
import { CV_REQUIRED_MESSAGE, type CvRefusal } from '../contract/cv/check-cv.ts';
import { CV_TO_FOLLOW_FIELD } from '../contract/submissions.ts';
import { applicationFieldsSchema, type ApplicationFields } from '../contract/application-fields.ts';
import type { Services } from '../services.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { refuseCv, type CvUpload } from '../http/cv-upload.ts';
import { addCv, type Cv } from '../records/cvs.ts';
import { toE164 } from '../records/phone.ts';
import { sortExtraFields } from './extra-fields.ts';
import { applicationFingerprint } from './fingerprint.ts';
import { findReplay, storeOnce, type Accepted, type Arrival } from './store-once.ts';

const FORM_FIELDS = [...Object.keys(applicationFieldsSchema.shape), 'cv', CV_TO_FOLLOW_FIELD];

type JudgedCv =
  { ok: true; cv: Cv | null } | CvRefusal | { ok: false; code: 'invalid'; message: string };

export async function acceptApplication(
  services: Services,
  arrival: Arrival,
  { fields, cv: uploaded }: CvUpload,
): Promise<Accepted> {
  const fingerprint = applicationFingerprint(fields, uploaded?.sha256);
  const replay = await findReplay(services, arrival.key, fingerprint);
  if (replay) return replay;

  function judgeAndStore(judged: JudgedCv) {
    const { form, cv } = refuseWhatIsWrong(fields, judged);
    const { name, email } = form;
    const extra = sortExtraFields(fields, FORM_FIELDS);
    const incoming = {
      ...arrival,
      ...extra,
      kind: 'application' as const,
      fingerprint,
      name,
      email,
    };
    return storeOnce(services, incoming, async (trx, columns) => {
      const consentedAt = columns.captured_at ?? columns.received_at;
      await trx
        .insertInto('applications')
        .values({
          ...columns,
          phone: form.phone,
          phone_e164: toE164(form.phone, services.settings.DEFAULT_COUNTRY),
          linkedin: form.linkedin || null,
          role: form.role || null,
          call_consent_text: form.callConsentText || null,
          call_consent_at: form.callConsentText ? consentedAt : null,
        })
        .execute();
      if (cv) await addCv(services, trx, { submissionKey: arrival.key, origin: 'form' }, cv);
    });
  }

  return uploaded ? uploaded.open(judgeAndStore) : judgeAndStore(judgeMissingCv(arrival, fields));
}

function judgeMissingCv({ sender }: Arrival, fields: Record<string, unknown>): JudgedCv {
  if (fields[CV_TO_FOLLOW_FIELD] === 'true') {
    if (sender.kind !== 'anyone') return { ok: true, cv: null };
    // Not a final code: a tablet that has lost its pairing keeps the entry until it pairs again.
    if (fields.tabletId) {
      throw new ApiError('unauthorized', 'Only a paired tablet can send "CV to follow".');
    }
  }
  return { ok: false, code: 'invalid', message: CV_REQUIRED_MESSAGE };
}

/** Names every wrong field at once. The CV's own code is used only when nothing else is wrong. */
function refuseWhatIsWrong(
  fields: Record<string, unknown>,
  judged: JudgedCv,
): { form: ApplicationFields; cv: Cv | null } {
  const form = check(applicationFieldsSchema, fields);
  if (form.ok && judged.ok) return { form: form.value, cv: judged.cv };
  if (form.ok && !judged.ok && judged.code !== 'invalid') throw refuseCv(judged);
  throw invalidFields({ ...(!form.ok && form.fields), ...(!judged.ok && { cv: judged.message }) });
}
