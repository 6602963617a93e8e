export type Speaker = 'recruiter' | 'applicant';

export interface Caption {
  speaker: Speaker;
  text: string;
  /** A partial caption is the transcriber's guess so far; the speaker's next one replaces it. */
  partial: boolean;
}

export interface Microphone {
  id: string;
  label: string;
}

export type Problem =
  | 'offline'
  | 'not-set-up'
  | 'unsupported'
  | 'insecure'
  | 'not-loaded'
  | 'microphone-denied'
  | 'microphone-missing'
  | 'microphone-in-use'
  | 'sound-blocked'
  | 'busy'
  | 'no-answer'
  | 'unavailable'
  | 'dropped';

export interface Conversation {
  recruiterSpeaking: boolean;
  muted: boolean;
  captions: Caption[];
}

export interface Connected extends Conversation {
  phase: 'connected';
  limitSeconds: number;
  poorConnection: boolean;
  microphones: Microphone[];
  microphoneId: string;
}

export interface Idle {
  phase: 'idle';
  /** How the last attempt went, if there is anything to say about it. */
  outcome?: Problem | 'call-ended' | 'sample-ended';
}

export type DemoState =
  | Idle
  | { phase: 'connecting'; awaitingMicrophone: boolean }
  | Connected
  | ({ phase: 'sample' } & Conversation);

export type DemoEvent =
  | { type: 'call-pressed' | 'sample-pressed' | 'stop-pressed' | 'mute-pressed' }
  | { type: 'microphone-asked' | 'microphone-opened' | 'ended' | 'online' }
  | { type: 'answered'; limitSeconds: number }
  | { type: 'failed'; problem: Problem }
  | { type: 'speech'; recruiterSpeaking: boolean }
  | { type: 'caption'; caption: Caption }
  | { type: 'connection'; poor: boolean }
  | { type: 'microphones'; microphones: Microphone[]; microphoneId: string };

export const IDLE: Idle = { phase: 'idle' };

const SILENCE: Conversation = { recruiterSpeaking: false, muted: false, captions: [] };

export function isLive(state: DemoState): boolean {
  return state.phase === 'connecting' || state.phase === 'connected';
}

/** An event that does not apply in the current phase returns the same state. */
export function nextState(state: DemoState, event: DemoEvent): DemoState {
  const connected = state.phase === 'connected';
  switch (event.type) {
    case 'call-pressed':
      return isLive(state) ? state : { phase: 'connecting', awaitingMicrophone: false };
    case 'sample-pressed':
      return state.phase === 'idle' ? { phase: 'sample', ...SILENCE } : state;
    case 'stop-pressed':
      if (state.phase === 'idle') return state;
      return connected ? { phase: 'idle', outcome: 'call-ended' } : IDLE;
    case 'ended':
      if (state.phase === 'idle') return state;
      if (state.phase === 'sample') return { phase: 'idle', outcome: 'sample-ended' };
      return { phase: 'idle', outcome: connected ? 'call-ended' : 'no-answer' };
    case 'failed':
      return state.phase === 'idle' ? state : { phase: 'idle', outcome: event.problem };
    case 'online':
      return state.phase === 'idle' && state.outcome === 'offline' ? IDLE : state;
    case 'microphone-asked':
    case 'microphone-opened':
      if (state.phase !== 'connecting') return state;
      return { ...state, awaitingMicrophone: event.type === 'microphone-asked' };
    case 'answered':
      if (state.phase !== 'connecting') return state;
      return {
        phase: 'connected',
        ...SILENCE,
        limitSeconds: event.limitSeconds,
        poorConnection: false,
        microphones: [],
        microphoneId: '',
      };
    case 'connection':
      return connected ? { ...state, poorConnection: event.poor } : state;
    case 'microphones':
      if (!connected) return state;
      return { ...state, microphones: event.microphones, microphoneId: event.microphoneId };
    case 'mute-pressed':
      return 'muted' in state ? { ...state, muted: !state.muted } : state;
    case 'speech':
      return 'captions' in state ? { ...state, recruiterSpeaking: event.recruiterSpeaking } : state;
    case 'caption':
      if (!('captions' in state)) return state;
      return { ...state, captions: withCaption(state.captions, event.caption) };
  }
}

/** Both sides can talk at once, so the guess to replace is not always the last caption. */
function withCaption(captions: Caption[], caption: Caption): Caption[] {
  const guess = captions.findLast(({ speaker }) => speaker === caption.speaker);
  if (!guess?.partial) return [...captions, caption];
  return captions.map((each) => (each === guess ? caption : each));
}
