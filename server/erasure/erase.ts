import { MAX_BATCH } from '../contract/desk/inbox-filters.ts';
import { groupsOf } from '../contract/groups-of.ts';
import { addToAudit, describeRecords } from '../records/audit.ts';
import { eraseKey } from '../records/erase.ts';
import type { Submission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import { eraseInTurn, promiseErasure, promisedIds } from './erase-job.ts';

export interface Erasure {
  keys: string[];
  actor: string;
  /** How the audit entry begins, such as "Erased a person:". */
  opening: string;
  /** Once it fires, what is left is the job's. */
  signal?: AbortSignal;
}

/** Gives those that are not erased yet, and lets nothing more go out for them. */
async function withdraw(trx: Trx, keys: string[]): Promise<Submission[]> {
  const whole: Submission[] = [];
  for (const some of groupsOf(keys, MAX_BATCH)) {
    await trx
      .deleteFrom('jobs')
      .where('submission_key', 'in', some)
      .where('is_outbound', '=', 1)
      .where('finished_at', 'is', null)
      .execute();
    const found = trx.selectFrom('submissions').selectAll().where('key', 'in', some);
    whole.push(...(await found.where('fingerprint', 'is not', null).execute()));
  }
  return whole;
}

/**
 * One transaction decides the erasure: it writes the audit entry, and a job that finishes it after
 * a crash. The records then go one by one, so that intake never waits for more than one of them.
 * Gives those that this act erases, which leaves out any that an earlier one has taken on.
 */
export async function erase(services: Services, { keys, actor, opening, signal }: Erasure) {
  const { store, lookups, now } = services;
  const [onlyKey] = keys.length === 1 ? keys : [];
  const { act, left, ...decided } = await store.transaction(async (trx) => {
    await store.lock(trx, 'erasures');
    if (onlyKey) await store.lock(trx, onlyKey);
    const whole = await withdraw(trx, keys);
    const promised = await promisedIds(trx);
    const erased = whole.filter(({ id }) => !promised.has(id));
    const sentTo = (await lookups.sentTo(trx, keys)).sort();
    if (erased.length > 0) {
      const where = new Intl.ListFormat('en-GB').format(sentTo);
      const summary = `${opening} ${describeRecords(erased)}.${where && ` Already sent to ${where}.`}`;
      await addToAudit(trx, { at: now(), action: 'erasure', actor, summary });
    }
    if (onlyKey && whole.length > 0) await eraseKey(services, trx, onlyKey);
    const ids = onlyKey ? [] : whole.map(({ id }) => id);
    const name = ids.length > 0 ? await promiseErasure(services, trx, ids) : undefined;
    return { erased, sentTo, act: name, left: ids };
  });
  const isFinished = !act || (await eraseInTurn(services, { act, ids: left }, signal));
  return { ...decided, isFinished };
}
