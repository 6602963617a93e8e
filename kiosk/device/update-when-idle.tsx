import { useEffect } from 'react';
import { applyUpdate, useUpdateReady } from '../../app/offline/updates.ts';
import { SECOND } from '../../server/contract/time.ts';

/** The next person in a queue starts at once, and must not be interrupted by a reload. */
const IDLE_MS = 2 * SECOND;

/** Mounted only while nobody is using the kiosk. */
export function UpdateWhenIdle() {
  const ready = useUpdateReady();
  useEffect(() => {
    if (!ready) return undefined;
    // Repeats, because a touch at the wrong moment cancels the reload.
    const trying = setInterval(applyUpdate, IDLE_MS);
    return () => clearInterval(trying);
  }, [ready]);
  return null;
}
