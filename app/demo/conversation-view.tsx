import { useMessages } from '../language/messages.ts';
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
  const text = useMessages().conversation;
  const live = state.phase === 'connected';
  const onAir = state.muted ? text.muted : text.listening;
  const listening = live ? onAir : text.applicantAnswers;

  return (
    <>
      <div className={classes.status}>
        <Waveform look="meter" level={demo.level} />
        <p>{state.recruiterSpeaking ? text.speaking : listening}</p>
      </div>
      <Captions captions={state.captions} applicant={text.speakers[live ? 'you' : 'applicant']} />
      {live && state.poorConnection && (
        <p className={card.problem} role="alert">
          {text.poorConnection}
        </p>
      )}
      <div className={classes.tools}>
        <button
          type="button"
          data-on={state.muted || undefined}
          onClick={() => demo.send({ type: 'mute-pressed' })}
        >
          {state.muted ? text.unmute : text.mute}
        </button>
        {live && state.microphones.length > 1 && (
          <select
            aria-label={text.microphone}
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
            {text.skip}
          </button>
        )}
      </div>
    </>
  );
}
