import type Vapi from '@vapi-ai/web';
import type { Session, SessionControls } from '../session.ts';
import { openMicrophone } from './microphone.ts';

/** Muting, and switching between microphones, for a call that starts on `track`. */
export function microphoneControls(
  session: Session,
  vapi: Vapi,
  track: MediaStreamTrack,
): SessionControls {
  let muted = false;
  let switching = Promise.resolve();

  function applyMute() {
    track.enabled = !muted;
    if (vapi.getDailyCallObject()) vapi.setMuted(muted);
  }

  async function listMicrophones() {
    const found = await vapi.getDailyCallObject()?.enumerateDevices();
    const microphones = (found?.devices ?? [])
      .filter(({ kind }) => kind === 'audioinput')
      .map(({ deviceId, label }, index) => ({
        id: deviceId,
        label: label || `Microphone ${index + 1}`,
      }));
    const microphoneId = track.getSettings().deviceId ?? '';
    session.send({ type: 'microphones', microphones, microphoneId });
  }

  async function switchTo(id: string) {
    const next = await openMicrophone(session, id);
    next.enabled = !muted;
    try {
      await vapi.setInputDevicesAsync({ audioSource: next });
    } catch (error) {
      next.stop();
      throw error;
    }
    track.stop();
    track = next;
    applyMute();
    await listMicrophones();
  }

  const refresh = () => void listMicrophones().catch(console.warn);
  vapi.on('call-start', refresh);
  navigator.mediaDevices.addEventListener('devicechange', refresh, { signal: session.signal });

  // The SDK unmutes when its noise filter fails. A visitor who chose mute must stay muted.
  vapi.on('daily-participant-updated', ({ local, audio }) => {
    if (local && audio && muted) applyMute();
  });

  return {
    setMuted(value) {
      muted = value;
      applyMute();
    },
    // A microphone that will not open leaves the call, and the list, on the one it had.
    chooseMicrophone(id) {
      switching = switching.then(() => switchTo(id)).catch(console.warn);
    },
  };
}
