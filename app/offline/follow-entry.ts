import { subscribeToChanges } from '../../sw/changes.ts';
import { read } from '../../sw/database.ts';
import type { Outcome } from '../../sw/outbox/judge.ts';
import { deliveredIn, entryIn } from '../../sw/outbox/read-outbox.ts';

type Verdict = Exclude<Outcome, { kind: 'try-again' }> | { kind: 'discarded' };

function readVerdict(key: string): Promise<Verdict | undefined> {
  return read(async (transaction) => {
    const entry = await entryIn(transaction, key);
    if (entry) return entry.refusal && { kind: 'refused', refusal: entry.refusal };
    const delivered = await deliveredIn(transaction, key);
    return delivered ? { kind: 'delivered', receipt: delivered.receipt } : { kind: 'discarded' };
  });
}

/** Resolves when an entry stops waiting, whoever sent it. After an abort it never resolves. */
export function followEntry(
  key: string,
  firstAttempt: Promise<Outcome | undefined>,
  signal: AbortSignal,
): Promise<Verdict> {
  return new Promise((resolve) => {
    function conclude(verdict: Verdict | undefined) {
      if (!verdict || signal.aborted) return;
      unsubscribe();
      resolve(verdict);
    }
    const look = () => void readVerdict(key).then(conclude, () => {});
    const unsubscribe = subscribeToChanges(look);
    signal.addEventListener('abort', unsubscribe);
    void firstAttempt.then((outcome) =>
      outcome && outcome.kind !== 'try-again' ? conclude(outcome) : look(),
    );
  });
}
