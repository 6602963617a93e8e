import { SECOND } from '../contract/time.ts';
import { giveWay } from '../give-way.ts';
import type { Services } from '../services.ts';

/** How long a request waits for a scrub. What is left after that is the scrub job's. */
const PATIENCE_MS = 2 * SECOND;

/**
 * Takes what was erased out of SQLite's files, in steps that let other requests through. False if
 * `signal` fired first, or a backup still reads the old pages.
 */
export async function scrubFiles(
  { store, features }: Services,
  signal: Pick<AbortSignal, 'aborted'> = AbortSignal.timeout(PATIENCE_MS),
): Promise<boolean> {
  let isDone = true;
  for (const { scrub } of features) {
    if (!scrub) continue;
    let isClean = await scrub(true);
    while (!isClean && !signal.aborted) {
      await giveWay();
      isClean = await scrub(false);
    }
    isDone &&= isClean;
  }
  return (await store.scrub()) && isDone;
}
