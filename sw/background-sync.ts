import { listWaiting } from './outbox/read-outbox.ts';
import { createSender } from './outbox/sender.ts';

/** Chromium ends a sync event after three minutes, and waits five before the next. */
const LINGER_MS = 150_000;
const CHECK_EVERY_MS = 1_000;

/** Rejects while anything still waits, which asks the browser for another sync event. */
export async function sendInBackground(registration: ServiceWorkerRegistration): Promise<void> {
  const sender = createSender();
  const until = performance.now() + LINGER_MS;
  void sender.sendNow({ only: (entry) => !entry.stall?.waitWasAsked });
  try {
    while ((await listWaiting()).length > 0) {
      // A new release cannot take over until this event has ended.
      if (performance.now() > until || registration.waiting) {
        throw new Error('Entries are still waiting.');
      }
      await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
    }
  } finally {
    sender.stop();
  }
}
