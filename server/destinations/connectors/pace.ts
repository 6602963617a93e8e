import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../../contract/time.ts';
import type { Services } from '../../services.ts';
import { isCounted, spend, type Allowance } from '../../store/counters.ts';

export type Rate = Omit<Allowance, 'name'>;

/** A provider counts all instances as one, so the count and any pause are in the database. */
export function createPace({ store: { db }, now }: Services, name: string, rate?: Rate) {
  const pauseName = `${name} pause`;

  async function msToWait(): Promise<number> {
    if (await isCounted(db, pauseName, now())) return SECOND / 4;
    if (!rate) return 0;
    const { isAllowed, resetsAt } = await spend(db, { name: `${name} requests`, ...rate }, now());
    return isAllowed ? 0 : Math.max(1, resetsAt.getTime() - now().getTime());
  }

  return {
    /** Waits in the job's own lane: putting the job off would only bring on the next. */
    async takeTurn(signal: AbortSignal) {
      for (let ms: number; (ms = await msToWait()) > 0;) await delay(ms, undefined, { signal });
    },
    pause: (ms: number) => spend(db, { name: pauseName, limit: 0, windowMs: ms }, now()),
  };
}
