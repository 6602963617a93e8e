import { KIOSK_FILE, pageFileFor } from '../../server/contract/paths.ts';
import { subscribeToChanges } from '../../sw/changes.ts';
import { KIOSK_PATH } from '../../sw/messages.ts';
import { readTablet } from '../../sw/tablet.ts';
import { deleteOldDrafts } from '../forms/draft-store.ts';
import { getInstallState } from '../shell/install.ts';
import { keepOffline } from './keep-offline.ts';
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
  const isKiosk = pageFileFor(location.pathname) === KIOSK_FILE;
  // Someone who installs the app may first open its kiosk in a hall with no network.
  if (isKiosk || getInstallState() === 'installed') keepOffline('kiosk');
  else addEventListener('appinstalled', () => void keepOffline('kiosk'));
  if (isKiosk) return;
  void openKioskIfLocked();
  subscribeToChanges(() => void openKioskIfLocked());
  addEventListener('pageshow', () => void openKioskIfLocked());
}
