import { randomUUID } from 'node:crypto';
import { FRESH_CODE_MINUTES, PAIRING_CODE_HOURS } from '../../contract/events/pairing.ts';
import { referenceFor } from '../../contract/reference.ts';
import { after, HOUR, MINUTE, since } from '../../contract/time.ts';
import { invalidFields } from '../../http/api-error.ts';
import type { Db, Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';

const UNKNOWN = 'That pairing code is not right, or has been replaced. Check it in the desk.';
const EXPIRED = 'That pairing code has expired. Make a new one in the desk.';
const NOT_FRESH = `To reset the PIN, make a new pairing code in the desk and type it within ${FRESH_CODE_MINUTES} minutes, before any tablet has used it.`;

const forStaff = (row: { code: string; expires_at: string }) => ({
  pairingCode: `${row.code.slice(0, 4)}-${row.code.slice(4)}`,
  pairingCodeExpiresAt: row.expires_at,
});

/** Replaces the event's code with 39 random bits, in the characters that nobody misreads. */
export async function issueCode(db: Db<EventTables>, eventId: number, now: Date) {
  const row = {
    code: referenceFor(randomUUID()),
    issued_at: now.toISOString(),
    expires_at: after(now, PAIRING_CODE_HOURS * HOUR).toISOString(),
    is_used: 0 as const,
  };
  await db
    .insertInto('pairing_codes')
    .values({ ...row, event_id: eventId })
    .onConflict((conflict) => conflict.column('event_id').doUpdateSet(row))
    .execute();
  return forStaff(row);
}

export async function currentCode(db: Db<EventTables>, eventId: number, now: Date) {
  const row = await db
    .selectFrom('pairing_codes')
    .selectAll()
    .where('event_id', '=', eventId)
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
  return row ? forStaff(row) : null;
}

/**
 * The event that a code pairs with. A code that has been typed anywhere, or has lain about, may
 * have been seen by a visitor, so it is not fresh.
 */
export async function redeemCode(
  trx: Trx<EventTables>,
  code: string,
  { mustBeFresh, now }: { mustBeFresh: boolean; now: Date },
): Promise<number> {
  // Of two tablets that race with one code, only one can be the first to use it.
  const firstUse = await trx
    .updateTable('pairing_codes')
    .set({ is_used: 1 })
    .where('code', '=', code)
    .where('is_used', '=', 0)
    .executeTakeFirst();
  const row = await trx
    .selectFrom('pairing_codes')
    .selectAll()
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row) throw invalidFields({ code: UNKNOWN });
  if (row.expires_at <= now.toISOString()) throw invalidFields({ code: EXPIRED });

  const isRecent = since(row.issued_at, now) < FRESH_CODE_MINUTES * MINUTE;
  const isFresh = isRecent && firstUse.numUpdatedRows > 0;
  if (mustBeFresh && !isFresh) throw invalidFields({ code: NOT_FRESH });
  return row.event_id;
}
