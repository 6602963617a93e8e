import { SYNC_TAG } from '../../sw/messages.ts';
import { listWaiting } from '../../sw/outbox/read-outbox.ts';
import { forgetLinks } from '../../sw/outbox/screening-links.ts';
import { createSender } from '../../sw/outbox/sender.ts';

declare global {
  interface ServiceWorkerRegistration {
    sync?: { register(tag: string): Promise<void> };
  }
}

export const pageSender = createSender();

/** Where the browser has Background Sync, the worker carries on after this page has closed. */
export async function requestBackgroundSync(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.ready;
    await registration.sync?.register(SYNC_TAG);
  } catch {
    // There is no worker, or the person has turned Background Sync off: the page sends alone.
  }
}

/** The browser drops a sync request after a few failures, so it is renewed while anything waits. */
async function handOverAfter(sending: Promise<void>) {
  await sending;
  forgetLinks().catch(() => {});
  const waiting = await listWaiting().catch(() => []);
  if (waiting.length > 0) await requestBackgroundSync();
}

export function startPageSender(): void {
  void handOverAfter(pageSender.sendNow());
  addEventListener('online', () => void handOverAfter(pageSender.sendNow()));
  document.addEventListener('visibilitychange', () => void handOverAfter(pageSender.sendDue()));
}
