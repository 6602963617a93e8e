import { Captions } from './captions.tsx';
import classes from './conversation-view.module.css';
import card from './demo-card.module.css';
import type { Conversation, DemoState } from './demo-state.ts';
import type { Demo } from './session.ts';
import { Waveform } from './waveform.tsx';

interface ConversationViewProps {
  state: Extract<DemoState, Conversation>;
  demo: Demo;
}

export function ConversationView({ state, demo }: ConversationViewProps) {
  const live = state.phase === 'connected';
  const onAir = state.muted ? 'You are muted.' : 'Listening to your response...';
  const listening = live ? onAir : 'The applicant answers...';

  return (
    <>
      <div className={classes.status}>
        <Waveform look="meter" level={demo.level} />
        <p>{state.recruiterSpeaking ? 'AI is speaking...' : listening}</p>
      </div>
      <Captions captions={state.captions} applicant={live ? 'You' : 'Applicant'} />
      {live && state.poorConnection && (
        <p className={card.problem} role="alert">
          Your connection is poor, so the sound may break up.
        </p>
      )}
      <div className={classes.tools}>
        <button
          type="button"
          data-on={state.muted || undefined}
          onClick={() => demo.send({ type: 'mute-pressed' })}
        >
          {state.muted ? 'Unmute' : 'Mute'}
        </button>
        {live && state.microphones.length > 1 && (
          <select
            aria-label="Microphone"
            value={state.microphoneId}
            onChange={(event) => demo.chooseMicrophone(event.target.value)}
          >
            {state.microphones.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        )}
        {!live && (
          <button type="button" onClick={() => demo.send({ type: 'ended' })}>
            Skip to the result
          </button>
        )}
      </div>
    </>
  );
}
