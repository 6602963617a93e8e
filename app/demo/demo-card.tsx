import { useEffect, useEffectEvent, useId, useRef, type MouseEvent } from 'react';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './demo-card.module.css';
import { isLive } from './demo-state.ts';
import { IdleView } from './idle-view.tsx';
import { useCallParts } from './use-call-parts.ts';
import { useCardFocus } from './use-card-focus.ts';
import { useDemo } from './use-demo.ts';
import { Waveform } from './waveform.tsx';

/** The labels of the main button and of the other. */
const BUTTONS = {
  idle: ['start', 'playSample'],
  connecting: ['connecting', 'cancel'],
  connected: ['connected', 'end'],
  sample: ['start', 'stopSample'],
} as const;

interface DemoCardProps {
  /** Leaves out every link, for a kiosk that visitors must not leave. */
  withoutLinks?: boolean;
  /** Told when a call or a sample starts and stops. */
  onActiveChange?: (active: boolean) => void;
  /** Told each time a live call transcribes the visitor, who is present without touching anything. */
  onVisitorHeard?: () => void;
  headingLevel?: 2 | 3;
}

/** The live voice demo. Unmounting it ends any call or sample and releases the microphone. */
export function DemoCard({
  withoutLinks,
  onActiveChange,
  onVisitorHeard,
  headingLevel = 2,
}: DemoCardProps) {
  const text = useMessages().demo;
  const [state, demo] = useDemo();
  const parts = useCallParts(state.phase);
  const id = useId();
  const { screen, actions } = useCardFocus(demo);
  const other = useRef<HTMLButtonElement>(null);
  const Heading = `h${headingLevel}` as const;
  const [mainLabel, otherLabel] = BUTTONS[state.phase];
  const active = state.phase !== 'idle';
  const sample = state.phase === 'sample' || (!active && state.outcome === 'sample-ended');

  useEffect(() => {
    if (!active) return undefined;
    onActiveChange?.(true);
    return () => onActiveChange?.(false);
  }, [active, onActiveChange]);

  const visitorCaption =
    state.phase === 'connected' &&
    state.captions.findLast(({ speaker }) => speaker === 'applicant');
  const tellVisitorHeard = useEffectEvent(() => onVisitorHeard?.());
  useEffect(() => {
    if (visitorCaption) tellVisitorHeard();
  }, [visitorCaption]);

  function pressOther(event: MouseEvent) {
    // The second half of a double click would undo the first.
    if (event.detail !== 2) demo.send({ type: active ? 'stop-pressed' : 'sample-pressed' });
  }

  return (
    <section
      className={`on-pine ${classes.card}`}
      data-phase={state.phase}
      data-in-use={isLive(state)}
      aria-labelledby={`${id}-title`}
    >
      <div ref={screen} className={classes.screen}>
        <div className={classes.top}>
          <Heading id={`${id}-title`}>{text.heading}</Heading>
          {state.phase === 'connected' && parts && (
            <parts.CallTimer limitSeconds={state.limitSeconds} />
          )}
          {sample && <span className={classes.badge}>{text.sampleBadge}</span>}
        </div>
        {state.phase === 'idle' && (
          <IdleView outcome={state.outcome} withLinks={!withoutLinks} parts={parts} />
        )}
        {state.phase === 'connecting' && (
          <div className={classes.centre}>
            <Waveform look="ringing" />
            <output className={classes.lead}>
              {state.awaitingMicrophone ? text.allowMicrophone : text.ringing}
            </output>
          </div>
        )}
        {'captions' in state && parts && <parts.ConversationView state={state} demo={demo} />}
      </div>

      {/* The same two buttons serve every phase, so the keyboard's focus is never lost. */}
      <div ref={actions} className={classes.actions}>
        <button
          type="button"
          className={buttonClass('primary')}
          aria-disabled={isLive(state)}
          aria-describedby={`${id}-notice`}
          onClick={() => demo.send({ type: 'call-pressed' })}
        >
          {text[mainLabel]}
        </button>
        <p className={classes.promise}>{text.promise}</p>
        <button
          ref={other}
          type="button"
          className={buttonClass('secondary', 'small')}
          onClick={pressOther}
        >
          {text[otherLabel]}
        </button>
        <p id={`${id}-notice`} className={classes.notice}>
          {text.notice}
        </p>
      </div>
      {isLive(state) && parts && (
        <parts.CallBar
          state={state}
          standsInFor={other}
          onEnd={() => demo.send({ type: 'stop-pressed' })}
        />
      )}
    </section>
  );
}
