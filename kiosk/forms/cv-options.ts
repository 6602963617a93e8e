import { canAskForCamera } from '../camera/open-camera.ts';
import type { KioskTablet } from '../settings/settings.ts';

export interface CvOptions {
  camera: boolean;
  file: boolean;
  toFollow: boolean;
}

export function cvOptionsOf(
  { settings }: KioskTablet,
  { forStaff }: { forStaff: boolean },
): CvOptions {
  const camera = canAskForCamera();
  // Offered even when the token was revoked: the entry waits for a new pairing, and its link works.
  const toFollow = settings.pairing !== null;
  const isOnlyWay = !camera && !toFollow;
  return { camera, toFollow, file: settings.allowFiles || forStaff || isOnlyWay };
}
