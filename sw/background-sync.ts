import { SECOND } from '../server/contract/time.ts';
import type { Entry } from './outbox/entry.ts';
import { listWaiting } from './outbox/read-outbox.ts';
import { createSender } from './outbox/sender.ts';
import { remainingWaitMs } from './outbox/timing.ts';

declare const self: ServiceWorkerGlobalScope;

/**
 * A connection often works only a moment after it is announced, and the next sync event is five
 * minutes away. No more than this, because Chromium neither quits nor updates during an event.
 */
const SECOND_TRY_MS = 2 * SECOND;

const mayGo = ({ stall }: Entry) =>
  !stall?.waitWasAsked || remainingWaitMs(stall, Date.now()) === 0;

async function sendOnce(): Promise<boolean> {
  const sender = createSender();
  await sender.sendNow({ only: mayGo });
  sender.stop();
  return (await listWaiting()).length === 0;
}

/** Rejects while anything still waits, which asks the browser for another sync event. */
export async function sendInBackground(): Promise<void> {
  if (await sendOnce()) return;
  const openPages = await self.clients.matchAll({ includeUncontrolled: true });
  if (openPages.length === 0) {
    await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_MS));
    if (await sendOnce()) return;
  }
  throw new Error('Entries are still waiting.');
}
