import { useEffect } from 'react';
import { applyUpdate, useUpdateReady } from '../../app/offline/updates.ts';

/** In a queue the next person starts at once, and should not meet a reload. */
const QUIET_MS = 2_000;

/** Mounted only while nobody is using the kiosk. */
export function UpdateWhenQuiet() {
  const ready = useUpdateReady();
  useEffect(() => {
    if (!ready) return undefined;
    // Repeats, because a touch at the wrong moment calls the reload off.
    const trying = setInterval(applyUpdate, QUIET_MS);
    return () => clearInterval(trying);
  }, [ready]);
  return null;
}
