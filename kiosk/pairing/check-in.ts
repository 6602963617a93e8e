import { request, RequestError } from '../../app/api/request.ts';
import { checkIn } from '../../server/contract/events/pairing.ts';
import { MINUTE, SECOND } from '../../server/contract/time.ts';
import { subscribeToChanges } from '../../sw/changes.ts';
import { countOutbox, readOutbox } from '../../sw/outbox/read-outbox.ts';
import { updateTablet } from '../../sw/tablet.ts';
import { readKioskTablet, withSettings } from '../settings/settings.ts';
import { discardedNumbers } from './discarded-numbers.ts';

const INTERVAL_MS = MINUTE;
const AFTER_CHANGE_MS = 2 * SECOND;

let lastReport = '';

async function report(when: 'always' | 'if-changed'): Promise<void> {
  const tablet = await readKioskTablet();
  if (!tablet?.token || !tablet.settings.pairing) return;
  const { token, sequence, needsPairing } = tablet;
  const { name, pairing } = tablet.settings;
  const outbox = await readOutbox('kiosk');
  const { waiting, parked } = countOutbox(outbox);
  const json = {
    name,
    captured: sequence,
    waiting,
    parked,
    discarded: discardedNumbers(outbox, sequence),
  };
  const thisReport = JSON.stringify([token, json]);
  if (when === 'if-changed' && thisReport === lastReport) return;
  lastReport = thisReport;

  const response = await request(checkIn, { json, token }).catch((error: unknown) => {
    if (error instanceof RequestError && error.code === 'unauthorized') return null;
    throw error;
  });
  const isRevoked = response === null;
  const { name: eventName, roles, offer, employer } = (response ?? pairing).event;
  const event = { name: eventName, roles, offer, employer };
  const sameEvent = JSON.stringify(event) === JSON.stringify(pairing.event);
  if (sameEvent && needsPairing === isRevoked) return;
  // Staff may have paired it again while the response was on its way.
  await updateTablet((now) =>
    now.token === token
      ? { needsPairing: isRevoked, ...withSettings(now, { pairing: { ...pairing, event } }) }
      : {},
  );
}

/** Tells the desk this tablet's counts, and learns of a changed event or a revoked token. */
export async function checkInNow(when: 'always' | 'if-changed' = 'always'): Promise<void> {
  // If storage or the network fails, the next check-in makes up for this one.
  await Promise.allSettled([report(when)]);
}

export function keepCheckingIn(signal: AbortSignal): void {
  const now = () => void checkInNow();
  let soon: number | undefined;
  const regular = setInterval(now, INTERVAL_MS);
  const unsubscribe = subscribeToChanges(() => {
    soon ??= window.setTimeout(() => {
      soon = undefined;
      void checkInNow('if-changed');
    }, AFTER_CHANGE_MS);
  });
  window.addEventListener('online', now, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(regular);
    clearTimeout(soon);
    unsubscribe();
  });
  now();
}
