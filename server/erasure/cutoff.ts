import { after, DAY } from '../contract/time.ts';
import { CLOCK_TOLERANCE_MS } from '../jobs/trusted-time.ts';
import { checkArrivals, type CheckedIds } from '../records/arrival-times.ts';
import type { Services } from '../services.ts';
import { serverState } from '../store/state.ts';

/** What had arrived by the last sweep, and the trusted time then. */
const lastSweep = serverState<{ ids: CheckedIds; at: string }>('last-sweep');

export interface Cutoff {
  /** What arrived before this has been kept for long enough. */
  before: string;
  upTo: CheckedIds;
}

/**
 * A wrong clock must not erase, either by what it says of today or by the date that it gave an
 * arrival. Undefined while the clock has gone back.
 */
export async function findCutoff(
  { store, clock }: Services,
  days: number,
): Promise<Cutoff | undefined> {
  const { now, trusted, isBehind } = await clock.check();
  if (isBehind) return undefined;
  return store.transaction(async (trx) => {
    const last = await lastSweep.read(trx);
    const since = new Date(Math.min(Date.parse(last?.at ?? '') || Infinity, +trusted));
    const ids = await checkArrivals(trx, last?.ids, {
      earliest: after(since, -CLOCK_TOLERANCE_MS),
      latest: after(now, CLOCK_TOLERANCE_MS),
      now,
      sureUntil: after(trusted, CLOCK_TOLERANCE_MS),
    });
    await lastSweep.write(trx, { ids, at: trusted.toISOString() });
    return { before: after(trusted, -days * DAY).toISOString(), upTo: ids };
  });
}
