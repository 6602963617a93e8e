import { after, DAY, HOUR, MINUTE } from '../contract/time.ts';
import { giveWay } from '../give-way.ts';
import { clearFault, raiseFault, type Fault } from '../jobs/faults.ts';
import type { JobHandler } from '../jobs/job.ts';
import { counted } from '../records/audit.ts';
import { eraseKey } from '../records/erase.ts';
import { KINDS, lockSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { findCutoff, type Cutoff } from './cutoff.ts';
import { erase } from './erase.ts';

export const RETENTION_JOB = 'retention';

export const CLOCK_FAULT: Fault = {
  name: 'retention-clock',
  service: { id: 'retention', name: 'Retention period' },
};

const CLOCK_LEAPT =
  'The server’s clock has jumped, or the server was off, so erasing waits until it has run for a day. If the server’s date is wrong, correct it before then.';

/** Few enough that intake never waits long for the transaction. */
const BATCH = 20;
const QUIET_DELAY_MS = 3 * DAY;

async function expiredKeys(
  { store, records }: Services,
  { before, upTo }: Cutoff,
): Promise<string[]> {
  const selection = { filters: { to: before }, isOldestFirst: true, limit: BATCH };
  for (const kind of KINDS) {
    const old = await records.keys(store.readOnly, kind, selection);
    const found = old.filter(({ id }) => id <= upTo[`${kind}s`]);
    if (found.length > 0) return found.map(({ key }) => key);
  }
  return [];
}

/** CVs and notes that came ahead of an application which never did. */
async function eraseStrays(services: Services, { before, upTo }: Cutoff) {
  const { store } = services;
  const strays = await store.readOnly
    .selectFrom((eb) =>
      eb
        .selectFrom('cvs')
        .select('submission_key')
        .where('received_at', '<', before)
        .where('id', '<=', upTo.cvs)
        .union(
          eb
            .selectFrom('notes')
            .select('submission_key')
            .where('created_at', '<', before)
            .where('id', '<=', upTo.notes),
        )
        .as('old'),
    )
    .leftJoin('submissions', 'submissions.key', 'old.submission_key')
    .select('old.submission_key as key')
    .where('submissions.id', 'is', null)
    .execute();
  for (const { key } of strays) {
    await store.transaction(async (trx) => {
      if (!(await lockSubmission(store, trx, key))) await eraseKey(services, trx, key);
    });
  }
}

/** A night or a weekend with the server off holds nothing up for long enough to speak of. */
async function tellOfLeap(services: Services, days: number, cutoff: Cutoff | undefined) {
  const { store, records, now } = services;
  const overdue = after(now(), -days * DAY - QUIET_DELAY_MS).toISOString();
  let isHeldUp = !cutoff;
  for (const kind of cutoff && cutoff.before < overdue ? KINDS : []) {
    const filters = { from: cutoff?.before, to: overdue };
    isHeldUp ||= (await records.count(store.db, kind, { filters, limit: 1 })) > 0;
  }
  if (isHeldUp) await raiseFault(store.db, CLOCK_FAULT, CLOCK_LEAPT, now());
  else await clearFault(store.db, CLOCK_FAULT);
}

export function retentionHandler(services: Services, days: number): JobHandler {
  const { now, log } = services;
  const opening = `Erased after ${counted(days, 'day')}:`;

  async function sweep(signal: AbortSignal) {
    const cutoff = await findCutoff(services, days);
    await tellOfLeap(services, days, cutoff);
    if (!cutoff) return;
    let keys: string[];
    while (!signal.aborted && (keys = await expiredKeys(services, cutoff)).length > 0) {
      await erase(services, { keys, actor: 'Retention period', opening });
      await giveWay();
    }
    await eraseStrays(services, cutoff);
  }

  return {
    retryDelaysMs: [MINUTE],
    async run({ signal }) {
      // A job that fails for good never runs again, and this one must.
      await sweep(signal).catch((error: unknown) => log.error({ error }, 'retention failed'));
      return { runAgainAt: after(now(), HOUR) };
    },
  };
}
