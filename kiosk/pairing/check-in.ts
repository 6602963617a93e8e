import { checkIn } from '../../server/contract/events/pairing.ts';
import { subscribeToChanges } from '../../sw/changes.ts';
import { countOutbox, readOutbox } from '../../sw/outbox/read-outbox.ts';
import { updateTablet } from '../../sw/tablet.ts';
import { readKioskTablet, withSettings } from '../settings/settings.ts';
import { askServer } from './ask-server.ts';

const EVERY_MS = 60_000;
const AFTER_CHANGE_MS = 2_000;

let lastReport = '';

async function report(when: 'always' | 'if-changed'): Promise<void> {
  const tablet = await readKioskTablet();
  if (!tablet?.token || !tablet.settings.pairing) return;
  const { token, sequence, needsPairing } = tablet;
  const { name, pairing } = tablet.settings;
  const { waiting, parked } = countOutbox(await readOutbox('kiosk'));
  const body = { name, captured: sequence, waiting, parked };
  const thisReport = JSON.stringify([token, body]);
  if (when === 'if-changed' && thisReport === lastReport) return;
  lastReport = thisReport;

  const answer = await askServer(checkIn, { body, token });
  if (!answer.ok && answer.code !== 'unauthorized') return;
  const { name: eventName, roles } = answer.ok ? answer.value.event : pairing.event;
  const event = { name: eventName, roles };
  const sameEvent = JSON.stringify(event) === JSON.stringify(pairing.event);
  if (sameEvent && needsPairing === !answer.ok) return;
  // Staff may have paired it again while the answer was on its way.
  await updateTablet((now) =>
    now.token === token
      ? { needsPairing: !answer.ok, ...withSettings(now, { pairing: { ...pairing, event } }) }
      : {},
  );
}

/** Tells the desk this tablet's counts, and learns of a changed event or a revoked token. */
export async function checkInNow(when: 'always' | 'if-changed' = 'always'): Promise<void> {
  // If storage fails now, the next check-in makes up for this one.
  await Promise.allSettled([report(when)]);
}

export function keepCheckingIn(signal: AbortSignal): void {
  const now = () => void checkInNow();
  let soon: number | undefined;
  const regular = setInterval(now, EVERY_MS);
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
