import {
  applicationFieldsSchema,
  FIELD_NAMES,
  type ApplicationFields,
} from '../contract/application-fields.ts';
import { check, problemsIn } from '../contract/check.ts';
import { CV_REQUIRED_MESSAGE, type CvRefusal } from '../contract/cv/check-cv.ts';
import { CV_TO_FOLLOW_FIELD } from '../contract/submissions.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { refuseCv, type CvUpload } from '../http/cv-upload.ts';
import { saveAnswers } from '../records/answers.ts';
import { addCv, type Cv } from '../records/cvs.ts';
import { insertApplication } from '../records/insert.ts';
import type { Services } from '../services.ts';
import { sortExtraFields } from './extra-fields.ts';
import { applicationFingerprint } from './fingerprint.ts';
import { readFormContext } from './read-form-context.ts';
import { noticeLateCorrection } from './late-correction.ts';
import { replayOrThrow, storeOnce, type Accepted, type Arrival } from './store-once.ts';

const FORM_FIELDS = [...FIELD_NAMES, 'cv', CV_TO_FOLLOW_FIELD];

type JudgedCv =
  { ok: true; cv: Cv | null } | CvRefusal | { ok: false; code: 'invalid'; message: string };

export async function acceptApplication(
  services: Services,
  arrival: Arrival,
  upload: CvUpload,
): Promise<Accepted> {
  const notice = (isReplay: boolean) =>
    noticeLateCorrection(services, arrival.key, { fields: upload.fields, isReplay });
  const fingerprint = applicationFingerprint(upload.fields, upload.cv?.sha256);
  const accepted = await storeIfValid(services, arrival, fingerprint, upload)
    .catch((error: unknown) => replayOrThrow(services, arrival.key, fingerprint, error))
    .catch(async (error: unknown) => {
      if (error instanceof ApiError && error.code === 'key-reused') await notice(false);
      throw error;
    });
  if (!accepted.isNew) await notice(true);
  return accepted;
}

async function storeIfValid(
  services: Services,
  arrival: Arrival,
  fingerprint: string,
  { fields, cv: uploaded }: CvUpload,
): Promise<Accepted> {
  const context = await readFormContext(services, fields);

  function judgeAndStore(judged: JudgedCv) {
    const { form, cv } = refuseWhatIsWrong(fields, judged);
    const extra = sortExtraFields(fields, [...FORM_FIELDS, ...context.understood]);
    const incoming = { ...arrival, ...extra, kind: 'application' as const, fingerprint };
    return storeOnce(services, incoming, async (locked, record) => {
      await insertApplication(services, locked.trx, record, form, context);
      await saveAnswers(locked, context.answers);
      return { broughtCv: cv !== null && (await addCv(services, locked, 'form', cv)) };
    });
  }

  return uploaded ? uploaded.open(judgeAndStore) : judgeAndStore(judgeMissingCv(arrival, fields));
}

function judgeMissingCv({ sender }: Arrival, fields: Record<string, unknown>): JudgedCv {
  // The opening may have asked for no CV when its form was shown, whatever it says now.
  if (fields.openingId) return { ok: true, cv: null };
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
  throw invalidFields(
    { ...(!form.ok && form.fields), ...(!judged.ok && { cv: judged.message }) },
    {
      ...problemsIn(applicationFieldsSchema, fields),
      ...(!judged.ok && { cv: { problem: 'problem' in judged ? judged.problem : 'required' } }),
    },
  );
}
