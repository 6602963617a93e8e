import { referenceFor } from '../contract/reference.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import type { Services } from '../services.ts';
import { ApiError } from '../http/api-error.ts';
import type { Sender } from '../http/callers.ts';
import {
  findSubmission,
  isErased,
  lockSubmission,
  receiptFor,
  type Submission,
} from '../records/submissions.ts';
import { addToTimeline } from '../records/timeline.ts';
import type { Trx } from '../store/store.ts';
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
  name: string;
  email: string;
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

/** The first answer again if the key is known, whatever today's rules say of the content. */
export async function findReplay({ store }: Services, key: string, fingerprint: string) {
  const known = await findSubmission(store.db, key);
  return known && replayOf(known, fingerprint);
}

function sharedColumns(id: number, submission: NewSubmission, receivedAt: Date) {
  const { key, sender, name, email, stamps, unknownFields } = submission;
  return {
    id,
    key,
    reference: referenceFor(key),
    name,
    email,
    email_normalised: normaliseEmail(email),
    tablet_id: stamps.tabletId ?? (sender.kind === 'tablet' ? sender.tablet.tabletId : null),
    sequence: stamps.sequence ?? null,
    time_zone: stamps.timeZone ?? null,
    captured_at: stamps.capturedAt ? new Date(stamps.capturedAt).toISOString() : null,
    received_at: receivedAt.toISOString(),
    unknown_fields: unknownFields,
  };
}

/** One transaction writes the key, the record and whatever the features add, or none of them. */
export function storeOnce(
  { store, hooks, now }: Services,
  incoming: NewSubmission,
  writeRecord: (trx: Trx, columns: ReturnType<typeof sharedColumns>) => Promise<void>,
): Promise<Accepted> {
  const { key, kind, fingerprint, sender, stamps } = incoming;
  return store.transaction(async (trx) => {
    const rival = await lockSubmission(store, trx, key);
    if (rival) return replayOf(rival, fingerprint);

    const submission = await trx
      .insertInto('submissions')
      .values({ key, kind, fingerprint })
      .returningAll()
      .executeTakeFirstOrThrow();
    const at = now();
    const columns = sharedColumns(submission.id, incoming, at);
    const summary = columns.tablet_id ? 'Received from a kiosk.' : 'Received from the site.';
    await addToTimeline(trx, { submissionKey: key, at, type: 'received', summary });
    await writeRecord(trx, columns);
    await hooks.stored(trx, { kind, id: submission.id, key, sender, stamps });
    return { submission, isNew: true };
  });
}
