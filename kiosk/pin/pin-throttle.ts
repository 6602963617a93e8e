import { MINUTE, SECOND } from '../../server/contract/time.ts';

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 30 * SECOND;
/** Low, because a visitor who plays with the PIN pad makes the staff wait too. */
const LONGEST_WAIT_MS = 5 * MINUTE;

/** How long the next try must wait after this many wrong PINs in a row. */
export function waitAfter(failures: number): number {
  if (failures < FREE_TRIES) return 0;
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - FREE_TRIES), LONGEST_WAIT_MS);
}
