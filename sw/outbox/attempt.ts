import { write } from '../database.ts';
import { changeTabletIn } from '../tablet.ts';
import { DAMAGED, isWaiting, withoutLink, type Entry } from './entry.ts';
import { isHeld } from './hold.ts';
import type { Outcome } from './judge.ts';
import { post } from './post.ts';
import { entryIn, readEntry } from './read-outbox.ts';
import { withSendLock } from './send-lock.ts';
import { nextStall } from './timing.ts';
import { releaseIn } from './write-outbox.ts';

/** Changes with every correction and every failure. */
export const turnOf = (entry: Entry) => `${entry.revision}.${entry.stall?.failures ?? 0}`;

function settle(sent: Entry, outcome: Outcome, token: string | null | undefined) {
  return write(
    async (transaction) => {
      const entry = await entryIn(transaction, sent.key);
      if (entry?.position !== sent.position) return;
      const update = (change: Partial<Entry>) =>
        transaction.objectStore('entries').put({ ...entry, ...change }, entry.key);

      if (entry.revision !== sent.revision) {
        if (outcome.kind === 'delivered')
          await update({ earlierReceipt: withoutLink(outcome.receipt) });
      } else if (outcome.kind === 'delivered') {
        await releaseIn(transaction, entry, outcome.receipt);
      } else if (outcome.kind === 'refused') {
        const { refusal } = outcome;
        const earlierReceipt = refusal.receipt ?? entry.earlierReceipt;
        await update({ refusal, earlierReceipt, stall: undefined });
      } else {
        await update({ stall: nextStall(entry.stall, outcome) });
        if (outcome.cause === 'unauthorized' && entry.source === 'kiosk') {
          await changeTabletIn(transaction, (tablet) => ({ needsPairing: tablet.token === token }));
        }
      }
    },
    // If a power cut undoes this, the entry is sent again and gets the same response.
    { durability: 'relaxed' },
  );
}

/**
 * Sends an entry once and records the outcome. Undefined when there was nothing to do, because
 * it has been tried, corrected or discarded since it was listed, or its correction is open.
 */
export function attempt(listed: Entry): Promise<Outcome | undefined> {
  return withSendLock(`hirebell-send-${listed.key}-${listed.revision}`, async () => {
    const { entry, bytes, tablet } = await readEntry(listed.key);
    if (!entry || !isWaiting(entry) || turnOf(entry) !== turnOf(listed)) return undefined;
    if (await isHeld(entry)) return undefined;
    const token = entry.source === 'kiosk' ? tablet?.token : null;
    const outcome: Outcome =
      entry.file && !bytes
        ? { kind: 'refused', refusal: DAMAGED }
        : await post(entry, bytes, token);
    // The outcome is returned even if a full disk cannot record it. The entry is then sent again.
    await settle(entry, outcome, token).catch(() => {});
    return outcome;
  });
}
