import { KIOSK_FILE, pageFileFor } from '../../server/contract/paths.ts';
import { subscribeToChanges } from '../../sw/changes.ts';
import { KIOSK_PATH } from '../../sw/messages.ts';
import { readTablet } from '../../sw/tablet.ts';
import { deleteOldDrafts } from '../forms/draft-store.ts';
import { startPageSender } from './page-sender.ts';
import { registerWorker } from './register-worker.ts';

/** The worker does this for a navigation. This covers pages with no worker, and open tabs. */
async function openKioskIfLocked() {
  const tablet = await readTablet().catch(() => null);
  if (tablet?.locked) location.replace(KIOSK_PATH);
}

export function runOffline(): void {
  registerWorker();
  startPageSender();
  deleteOldDrafts().catch(() => {});
  if (pageFileFor(location.pathname) === KIOSK_FILE) return;
  void openKioskIfLocked();
  subscribeToChanges(() => void openKioskIfLocked());
  addEventListener('pageshow', () => void openKioskIfLocked());
}
