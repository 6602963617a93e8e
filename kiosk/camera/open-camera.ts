import { messages } from '../../app/language/messages.ts';

export type Facing = 'environment' | 'user';

/** With no size, browsers give 640 by 480, which cannot show print; with one, Chromium crops to it. */
const PICTURES = {
  page: { width: 2560, height: 1920, resizeMode: 'none' },
  full: { width: 4096, height: 3072, resizeMode: 'none' },
};

/** Enough for a page that fills the frame, or all that the camera has, up to 12 megapixels. */
export type Detail = keyof typeof PICTURES;

const FAILURES: Record<string, 'blocked' | 'missing' | 'busy'> = {
  NotAllowedError: 'blocked',
  NotFoundError: 'missing',
  NotReadableError: 'busy',
};

/** Plain HTTP has no `mediaDevices` at all. */
export const canAskForCamera = () => 'mediaDevices' in navigator;

export async function openCamera(facing: Facing, detail: Detail = 'page'): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({
    video: { ...PICTURES[detail], facingMode: facing },
  });
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

export function describeCameraFailure(error: unknown): string {
  const { problems } = messages().kiosk.camera;
  if (!canAskForCamera()) return problems.insecure;
  return problems[(error instanceof Error && FAILURES[error.name]) || 'other'];
}

let facingInUse: Facing = 'environment';

/** Remembered between visits: on a stand, the camera that suited one visitor suits the next. */
export const lastFacing = () => facingInUse;

export function switchFacing(): Facing {
  facingInUse = facingInUse === 'user' ? 'environment' : 'user';
  return facingInUse;
}
