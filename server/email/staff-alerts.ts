import * as z from 'zod/mini';
import { referenceFor } from '../contract/reference.ts';
import { after, MINUTE, SECOND } from '../contract/time.ts';
import { JobFailure, type JobHandler } from '../jobs/job.ts';
import { inBurst, parkIfInBurst } from '../records/burst-hold.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import { addJob, recordJob } from '../records/record-job.ts';
import type { Context } from './context.ts';
import type { Db, Trx } from '../store/store.ts';
import { stableId } from '../tokens.ts';
import { digestDueAt, digestLetter, SYNC_QUIET_MS, type Batch } from './digest.ts';
import { mailStaff } from './staff-mail.ts';
import type { AlertKind, EmailTables } from './tables.ts';

// Every alert has a job, and so its own state and Retry. The first of a batch to come due sends
// all that wait as one email; the other jobs then find their alert sent.

const MAX_IN_DIGEST = 500;
export const CLAIM_MS = 2 * MINUTE;

/** These wait in a burst. A request for erasure, or a call in doubt, does not. */
const ARRIVALS: AlertKind[] = ['application', 'message'];

const payloadSchema = z.object({ alertId: z.int() });

export const STAFF_ALERT_LABEL = 'The alert to staff';

export async function alertStaff(
  context: Context,
  locked: Locked<EmailTables>,
  kind: AlertKind,
  batch: Batch = 'site',
) {
  if ((await context.staffAddresses(locked.trx)).length === 0) return;
  const now = context.now();
  const { id } = await locked.trx
    .insertInto('staff_alerts')
    .values({ submission_key: locked.key, kind, batch, created_at: now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const runAt = batch === 'kiosk' ? after(now, SYNC_QUIET_MS) : now;
  await addJob(context, locked, 'staff-alert', { payload: { alertId: id }, runAt });
}

/** Takes the batch's waiting alerts for sending, or says when to ask again. */
async function claimDigest({ store, now }: Context, trx: Trx<EmailTables>, batch: Batch) {
  await store.lock(trx, 'staff alerts');
  const ofBatch = trx.selectFrom('staff_alerts').where('batch', '=', batch);
  const waiting = ofBatch
    .where('sent_at', 'is', null)
    .where((is) =>
      is('staff_alerts.kind', 'not in', ARRIVALS).or(
        is.not(inBurst(is.ref('staff_alerts.submission_key'))),
      ),
    );
  const { oldest, newest, claimedUntil, lastSentAt } = await waiting
    .select(({ fn }) => [
      fn.min<string | null>('created_at').as('oldest'),
      fn.max<string | null>('created_at').as('newest'),
      fn.max<string | null>('claimed_until').as('claimedUntil'),
      ofBatch.select(fn.max<string | null>('sent_at').as('at')).as('lastSentAt'),
    ])
    .executeTakeFirstOrThrow();
  const isBeingSent = claimedUntil !== null && claimedUntil > now().toISOString();
  if (!oldest || !newest || isBeingSent) return after(now(), 5 * SECOND);
  const dueAt = digestDueAt(batch, { oldest, newest, lastSentAt });
  if (dueAt > now()) return dueAt;

  const alerts = await waiting
    .innerJoin('submissions', 'submissions.key', 'staff_alerts.submission_key')
    .select(['staff_alerts.id as alertId', 'staff_alerts.kind', 'submissions.id', 'key'])
    .orderBy('staff_alerts.id')
    .limit(MAX_IN_DIGEST)
    .execute();
  if (alerts.length === 0) return now();
  await mark(trx, alerts, { claimed_until: after(now(), CLAIM_MS).toISOString() });
  return alerts;
}

function mark(
  db: Db<EmailTables>,
  alerts: { alertId: number }[],
  changes: { claimed_until: string | null; sent_at?: string },
) {
  const ids = alerts.map(({ alertId }) => alertId);
  return db.updateTable('staff_alerts').set(changes).where('id', 'in', ids).execute();
}

async function sendDigest(context: Context, batch: Batch): Promise<Date> {
  const { store, now, publicUrl } = context;
  const to = await context.staffAddresses(store.db);
  if (to.length === 0)
    throw new JobFailure('The desk has no accounts, and STAFF_EMAILS is not set.');
  const alerts = await store.transaction((trx) => claimDigest(context, trx, batch));
  if (alerts instanceof Date) return alerts;

  const items = alerts.map(({ kind, id, key }) => ({ kind, id, reference: referenceFor(key) }));
  const id = stableId(...alerts.map(({ alertId, key }) => `${alertId} ${key}`));
  let sentAt: string | undefined;
  try {
    await mailStaff(context, id, to, digestLetter(batch, items, publicUrl()));
    sentAt = now().toISOString();
  } finally {
    await mark(store.db, alerts, { claimed_until: null, sent_at: sentAt });
  }
  return now();
}

export function staffAlertJob(context: Context): JobHandler {
  return recordJob(context, {
    label: () => STAFF_ALERT_LABEL,
    async run(key, job) {
      const alert = await context.store.db
        .selectFrom('staff_alerts')
        .select(['kind', 'batch', 'sent_at'])
        .where('id', '=', payloadSchema.parse(job.payload).alertId)
        .executeTakeFirst();
      if (alert?.sent_at === null) {
        const isParked = ARRIVALS.includes(alert.kind) && (await parkIfInBurst(context, key, job));
        return { runAgainAt: isParked ? context.now() : await sendDigest(context, alert.batch) };
      }
      return unlessErased(context, key, ({ note }) =>
        note('email-sent', `${STAFF_ALERT_LABEL} was sent.`),
      );
    },
  });
}
