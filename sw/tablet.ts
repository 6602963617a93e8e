import * as z from 'zod/mini';
import { read, write, type Reading, type Writing } from './database.ts';
import { deleteDraftsIn } from './form-drafts.ts';
import { newKey } from './new-key.ts';

const tabletSchema = z.looseObject({
  format: z.catch(z.int(), 1),
  tabletId: z.string(),
  /** While set, every address of the app opens the kiosk. */
  locked: z.catch(z.boolean(), false),
  /** The last number given to an application or message. */
  sequence: z.catch(z.int(), 0),
  token: z.catch(z.nullable(z.string()), null),
  eventId: z.catch(z.nullable(z.int()), null),
  /** The server answered 401 to this token. */
  needsPairing: z.catch(z.boolean(), false),
  /** Belongs to the kiosk. The outbox stores it without reading it. */
  settings: z.optional(z.unknown()),
});

export type Tablet = z.infer<typeof tabletSchema>;

let lastSeen: Tablet | null = null;

/** For sending directly when storage has failed. */
export const lastSeenTablet = () => lastSeen;

export async function tabletIn(transaction: Reading): Promise<Tablet | null> {
  const stored = await transaction.objectStore('device').get('tablet');
  lastSeen = tabletSchema.safeParse(stored).data ?? null;
  return lastSeen;
}

export function changedTablet(
  stored: Tablet | null,
  change: (tablet: Tablet) => Partial<Tablet>,
): Tablet {
  const before = stored ?? tabletSchema.parse({ tabletId: newKey() });
  const after = { ...before, ...change(before) };
  if (after.token !== before.token) after.needsPairing = false;
  return after;
}

export async function changeTabletIn(
  transaction: Writing,
  change: (tablet: Tablet) => Partial<Tablet>,
): Promise<Tablet> {
  const before = await tabletIn(transaction);
  const after = changedTablet(before, change);
  if (after.locked && !before?.locked) await deleteDraftsIn(transaction);
  await transaction.objectStore('device').put(after, 'tablet');
  return after;
}

/** Null on a device that was never set up as a kiosk. */
export function readTablet(): Promise<Tablet | null> {
  return read(tabletIn);
}

/** Atomic. The first change mints `tabletId`, and a new token clears `needsPairing`. */
export async function updateTablet(change: (tablet: Tablet) => Partial<Tablet>): Promise<Tablet> {
  lastSeen = await write((transaction) => changeTabletIn(transaction, change));
  return lastSeen;
}
