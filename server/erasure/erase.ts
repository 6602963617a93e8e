import { addToAudit, describeRecords } from '../records/audit.ts';
import { eraseKey } from '../records/erase.ts';
import { isErased, lockSubmission, type Submission } from '../records/submissions.ts';
import type { Services } from '../services.ts';

export interface Erasure {
  keys: string[];
  actor: string;
  /** How the audit entry begins, such as "Erased a person:". */
  opening: string;
}

/** Erases the keys together with the record of who did it, and gives those that it found whole. */
export function erase(services: Services, { keys, actor, opening }: Erasure) {
  const { store, lookups, now } = services;
  return store.transaction(async (trx) => {
    const found: Submission[] = [];
    const places = new Set<string>();
    // In one order, so that two erasures never wait for each other's locks.
    for (const key of keys.toSorted()) {
      const submission = await lockSubmission(store, trx, key);
      if (!submission || isErased(submission)) continue;
      for (const place of await lookups.sentTo(trx, [key])) places.add(place);
      await eraseKey(services, trx, key);
      found.push(submission);
    }
    const sentTo = [...places].sort();
    if (found.length > 0) {
      const where = new Intl.ListFormat('en-GB').format(sentTo);
      const summary = `${opening} ${describeRecords(found)}.${where && ` Already sent to ${where}.`}`;
      await addToAudit(trx, { at: now(), action: 'erasure', actor, summary });
    }
    return { erased: found, sentTo };
  });
}
