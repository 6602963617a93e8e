import { canAskForCamera } from '../camera/open-camera.ts';
import type { KioskTablet } from '../settings/settings.ts';

export interface CvWays {
  camera: boolean;
  file: boolean;
  toFollow: boolean;
}

export function cvWaysOf({ settings }: KioskTablet, { forStaff }: { forStaff: boolean }): CvWays {
  const camera = canAskForCamera();
  // It stays on offer after a 401: the entry waits until staff pair again, and its link holds.
  const toFollow = settings.pairing !== null;
  const isOnlyWay = !camera && !toFollow;
  return { camera, toFollow, file: settings.allowFiles || forStaff || isOnlyWay };
}
