import { referenceFor } from '../contract/reference.ts';
import { ApiError } from '../http/api-error.ts';
import type { Sender } from '../http/callers.ts';
import type { NewRecord } from '../records/insert.ts';
import { alreadyLocked, type Locked } from '../records/locked.ts';
import {
  addSubmission,
  findSubmission,
  isErased,
  lockSubmission,
  receiptFor,
  type Submission,
} from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { isOutage } from '../store/outage.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import type { ExtraFields } from './extra-fields.ts';

export interface Arrival {
  key: string;
  sender: Sender;
}

export interface Accepted {
  submission: Submission;
  isNew: boolean;
}

interface NewSubmission extends Arrival, ExtraFields {
  kind: SubmissionKind;
  fingerprint: string;
}

function replayOf(known: Submission, fingerprint: string): Accepted {
  if (isErased(known) || known.fingerprint === fingerprint) {
    return { submission: known, isNew: false };
  }
  throw new ApiError(
    'key-reused',
    `An earlier version of this was already received, under the reference ${referenceFor(known.key)}. These changes were not stored.`,
    { receipt: receiptFor(known) },
  );
}

/** Whatever today's rules say of its content, a known key gets its first answer again. */
export async function replayOrThrow(
  { store }: Services,
  key: string,
  fingerprint: string,
  refusal: unknown,
): Promise<Accepted> {
  const known = isOutage(refusal) ? undefined : await findSubmission(store.db, key);
  if (!known) throw refusal;
  return replayOf(known, fingerprint);
}

/** One transaction writes the key, the record and whatever the features add, or none of them. */
export function storeOnce(
  services: Services,
  incoming: NewSubmission,
  writeRecord: (locked: Locked, record: NewRecord) => Promise<{ broughtCv: boolean }>,
): Promise<Accepted> {
  const { store, emit, now } = services;
  const { key, kind, fingerprint, sender, stamps, unknownFields } = incoming;
  return store.transaction(async (trx) => {
    const rival = await lockSubmission(store, trx, key);
    if (rival) return replayOf(rival, fingerprint);

    const submission = await addSubmission(trx, { key, kind, fingerprint });
    const locked = alreadyLocked(services, trx, key);
    const tabletId =
      stamps.tabletId ?? (sender.kind === 'tablet' ? sender.tablet.tabletId : undefined);
    const record = { id: submission.id, key, unknownFields, receivedAt: now() };
    const written = await writeRecord(locked, { ...record, stamps: { ...stamps, tabletId } });
    await emit(locked, 'received', { kind, sender, stamps, ...written });
    return { submission, isNew: true };
  });
}
