import { isCachedForOffline } from '../../app/offline/register-worker.ts';
import { requestPersistentStorage } from '../../app/offline/submit.ts';
import { getInstallState } from '../../app/shell/install.ts';
import { publicConfigSchema } from '../../server/contract/config.ts';
import { CONFIG_PATH } from '../../server/contract/paths.ts';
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
  /** Runs whenever the panel opens, so it asks nobody for anything. It never rejects. */
  look: () => Finding | Promise<Finding>;
  /** What only staff may start, because it prompts them or uses the network heavily. */
  trial?: { label: string; run: () => Promise<Finding> };
}

const CLOCK_TIMEOUT_MS = 8_000;

async function estimateStorage(): Promise<StorageEstimate> {
  try {
    return await navigator.storage.estimate();
  } catch {
    return {};
  }
}

async function clockAheadMs(): Promise<number | null> {
  try {
    const signal = AbortSignal.timeout(CLOCK_TIMEOUT_MS);
    const response = await fetch(CONFIG_PATH, { cache: 'no-store', signal });
    return Date.now() - Date.parse(publicConfigSchema.parse(await response.json()).serverTime);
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

async function lookAtCamera(): Promise<Finding> {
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
    look: () => judgeInstalled(installedAtLaunch, getInstallState() === 'ios'),
  },
  { title: 'Secure origin', look: () => judgeOrigin(isSecureContext) },
  { title: 'Cached for offline', look: () => isCachedForOffline().then(judgeCache) },
  { title: 'Persistent storage', look: () => requestPersistentStorage().then(judgePersistence) },
  { title: 'Free space', look: () => estimateStorage().then(judgeSpace) },
  { title: 'Camera', look: lookAtCamera, trial: { label: 'Test the camera', run: tryCamera } },
  { title: 'Wake lock', look: () => requestWakeLock().then(judgeWakeLock) },
  { title: 'Clock', look: () => clockAheadMs().then(judgeClock) },
  {
    title: 'Trial upload',
    look: lastTrialUpload,
    trial: { label: 'Run the trial', run: tryUpload },
  },
];
