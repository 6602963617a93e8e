import { request } from '../../app/api/request.ts';
import { isKeptOffline } from '../../app/offline/keep-offline.ts';
import { requestPersistentStorage } from '../../app/offline/submit.ts';
import { getInstallState } from '../../app/shell/install.ts';
import { getConfig } from '../../server/contract/service-operations.ts';
import { SECOND } from '../../server/contract/time.ts';
import {
  canAskForCamera,
  closeCamera,
  describeCameraFailure,
  lastFacing,
  openCamera,
} from '../camera/open-camera.ts';
import { installedAtLaunch } from '../device/full-screen.ts';
import { requestWakeLock } from '../device/wake-lock.ts';
import {
  judgeCache,
  judgeClock,
  judgeInstalled,
  judgeOrigin,
  judgePersistence,
  judgeSpace,
  judgeWakeLock,
  notReady,
  ready,
  type Finding,
} from './findings.ts';
import { lastTrialUpload, tryUpload } from './trial-upload.ts';

export interface Check {
  title: string;
  /** Runs whenever the panel opens, so it must not prompt for a permission. It never rejects. */
  inspect: () => Finding | Promise<Finding>;
  /** A test that waits for a tap, because it prompts for a permission or uploads a lot. */
  trial?: { label: string; run: () => Promise<Finding> };
}

const CLOCK_TIMEOUT_MS = 8 * SECOND;

async function estimateStorage(): Promise<StorageEstimate> {
  try {
    return await navigator.storage.estimate();
  } catch {
    return {};
  }
}

async function clockAheadMs(): Promise<number | null> {
  try {
    const { serverTime } = await request(getConfig, { timeoutMs: CLOCK_TIMEOUT_MS });
    return Date.now() - Date.parse(serverTime);
  } catch {
    return null;
  }
}

async function tryCamera(): Promise<Finding> {
  try {
    const stream = await openCamera(lastFacing());
    const { width, height } = stream.getVideoTracks()[0]?.getSettings() ?? {};
    closeCamera(stream);
    return ready(`It works, at ${width} × ${height} pixels.`);
  } catch (error) {
    return notReady(
      describeCameraFailure(error),
      'Allow the camera in the browser’s or the tablet’s settings, and close other apps that use it. Until then, leave picking a file on.',
    );
  }
}

async function inspectCamera(): Promise<Finding> {
  if (!canAskForCamera()) return tryCamera();
  // Browsers name a camera only once it has been allowed.
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.some(({ kind, label }) => kind === 'videoinput' && label !== '')
    ? ready('It is allowed.')
    : notReady('It has not been allowed yet.', 'Test it now, so that no visitor is asked.');
}

export const CHECKS: Check[] = [
  {
    title: 'Installed',
    inspect: () => judgeInstalled(installedAtLaunch, getInstallState() === 'ios'),
  },
  { title: 'Secure origin', inspect: () => judgeOrigin(isSecureContext) },
  { title: 'Cached for offline', inspect: () => isKeptOffline('kiosk').then(judgeCache) },
  { title: 'Persistent storage', inspect: () => requestPersistentStorage().then(judgePersistence) },
  { title: 'Free space', inspect: () => estimateStorage().then(judgeSpace) },
  { title: 'Camera', inspect: inspectCamera, trial: { label: 'Test the camera', run: tryCamera } },
  { title: 'Wake lock', inspect: () => requestWakeLock().then(judgeWakeLock) },
  { title: 'Clock', inspect: () => clockAheadMs().then(judgeClock) },
  {
    title: 'Trial upload',
    inspect: lastTrialUpload,
    trial: { label: 'Run the trial', run: tryUpload },
  },
];
