import type { Problem } from '../demo-state.ts';
import { fail, whenOver, type Session } from '../session.ts';

/**
 * The page opens the track and lends it to the SDK, so that stopping it never depends on the SDK
 * shutting down cleanly. A track that is granted after the session is over is stopped at once.
 */
export async function openMicrophone(session: Session, id?: string): Promise<MediaStreamTrack> {
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { echoCancellation: true, ...(id && { deviceId: { exact: id } }) },
  });
  const [track] = stream.getAudioTracks();
  if (!track) throw new DOMException('The stream has no audio', 'NotFoundError');

  whenOver(session, () => track.stop());
  // Fires when the device is unplugged or the permission is withdrawn, never for `stop()`.
  track.addEventListener('ended', () => fail(session, 'microphone-missing'));
  return track;
}

export function microphoneProblem(error: unknown): Problem {
  switch (error instanceof Error && error.name) {
    case 'NotAllowedError':
    case 'SecurityError':
      return 'microphone-denied';
    case 'NotFoundError':
    case 'OverconstrainedError':
      return 'microphone-missing';
    case 'NotSupportedError':
      return 'unsupported';
    default:
      return 'microphone-in-use';
  }
}
