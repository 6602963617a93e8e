import { check, problemsIn } from '../contract/check.ts';
import { messageFieldsSchema } from '../contract/submissions.ts';
import { invalidFields } from '../http/api-error.ts';
import { insertMessage } from '../records/insert.ts';
import type { Services } from '../services.ts';
import { sortExtraFields } from './extra-fields.ts';
import { messageFingerprint } from './fingerprint.ts';
import { replayOrThrow, storeOnce, type Accepted, type Arrival } from './store-once.ts';

export async function acceptMessage(
  services: Services,
  arrival: Arrival,
  fields: Record<string, unknown>,
): Promise<Accepted> {
  const fingerprint = messageFingerprint(fields);
  const form = check(messageFieldsSchema, fields);
  if (!form.ok) {
    const refusal = invalidFields(form.fields, problemsIn(messageFieldsSchema, fields));
    return replayOrThrow(services, arrival.key, fingerprint, refusal);
  }
  const extra = sortExtraFields(fields, Object.keys(messageFieldsSchema.shape));
  const incoming = { ...arrival, ...extra, kind: 'message' as const, fingerprint };
  return storeOnce(services, incoming, async ({ trx }, record) => {
    await insertMessage(trx, record, form.value);
    return { broughtCv: false };
  });
}
