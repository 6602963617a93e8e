import { messageFieldsSchema } from '../contract/submissions.ts';
import type { Ground } from '../ground.ts';
import { parseOrRefuse } from '../http/route.ts';
import { sortExtraFields } from './extra-fields.ts';
import { messageFingerprint } from './fingerprint.ts';
import { findReplay, storeOnce, type Accepted, type Arrival } from './store-once.ts';

export async function acceptMessage(
  ground: Ground,
  arrival: Arrival,
  fields: Record<string, unknown>,
): Promise<Accepted> {
  const fingerprint = messageFingerprint(fields);
  const replay = await findReplay(ground, arrival.key, fingerprint);
  if (replay) return replay;

  const { name, email, message } = parseOrRefuse(messageFieldsSchema, fields);
  const extra = sortExtraFields(fields, Object.keys(messageFieldsSchema.shape));
  const incoming = { ...arrival, ...extra, kind: 'message' as const, fingerprint, name, email };
  return storeOnce(ground, incoming, async (trx, columns) => {
    await trx
      .insertInto('messages')
      .values({ ...columns, message })
      .execute();
  });
}
