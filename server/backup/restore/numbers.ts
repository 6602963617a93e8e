import { SECOND, since } from '../../contract/time.ts';
import { raiseNumbers, type Described } from '../../store/schema.ts';
import { foundingOf } from '../history.ts';

/** More than any installation keeps up, day and night. */
const NUMBERS_A_SECOND = 3;
const MARGIN = 100_000;
/** Links hold nine digits, which leaves a hundred million after this. */
const HIGHEST_SKIP = 900_000_000;

/**
 * Goes past every number that a lost database can have issued. The installation's age decides, and
 * not the backup, so that a second restore, of any backup, also passes what was issued after the first.
 */
export async function skipNumbers(described: Described, now: Date): Promise<void> {
  const ageMs = Math.max(0, since(await foundingOf(described.db), now));
  const byAge = Math.min(MARGIN + Math.ceil((NUMBERS_A_SECOND * ageMs) / SECOND), HIGHEST_SKIP);
  await raiseNumbers(described, (_, last) => (byAge > last ? byAge : last + MARGIN));
}
