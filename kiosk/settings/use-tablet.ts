import { replaceEqualDeep } from '@tanstack/react-query';
import { useStored } from '../../app/offline/use-stored.ts';
import { readKioskTablet, type KioskTablet } from './settings.ts';

let lastRead: KioskTablet | null | undefined;

/** An unchanged tablet stays the same object, so that the outbox's writes do not redraw the kiosk. */
async function read() {
  const stored = await readKioskTablet();
  return (lastRead = replaceEqualDeep(lastRead, stored));
}

/** So that the first drawing need not wait for it. If this fails, `useTablet` tries again. */
export const readTabletAhead = () => read().catch(() => {});

/** Undefined until the storage has answered, and null before the first set-up. */
export const useTablet = () => useStored(read, lastRead);
