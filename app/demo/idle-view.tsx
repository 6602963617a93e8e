import { lazy, Suspense } from 'react';
import { BOOK_DEMO_PATH } from '../../server/contract/paths.ts';
import { buttonClass } from '../shell/button-class.ts';
import type { Demo } from './create-demo.ts';
import classes from './demo-card.module.css';
import type { Idle } from './demo-state.ts';
import { PROBLEM_LINES } from './problem-lines.ts';
import { loadSample } from './start-session.ts';
import { Waveform } from './waveform.tsx';

const SampleResult = lazy(async () => ({ default: (await loadSample()).SampleResult }));

interface IdleViewProps {
  state: Idle;
  demo: Demo;
  withLinks: boolean;
}

export function IdleView({ state: { outcome }, demo, withLinks }: IdleViewProps) {
  const bookDemo = withLinks && (
    <a
      className={buttonClass('secondary', 'small')}
      href={BOOK_DEMO_PATH}
      target="_blank"
      rel="noopener"
    >
      Book a Demo
    </a>
  );

  if (outcome === 'sample-ended') {
    return (
      <Suspense>
        <SampleResult>{bookDemo}</SampleResult>
      </Suspense>
    );
  }

  return (
    <div className={classes.centre}>
      <Waveform demo={demo} />
      {outcome === undefined && (
        <p className={classes.lead}>
          Play the applicant for a few minutes.
          <small>Answer out loud, as you would on the phone.</small>
        </p>
      )}
      {outcome === 'call-ended' && (
        <>
          <output className={classes.lead}>
            The call has ended.
            <small>Every applicant gets one like it, seconds after applying.</small>
          </output>
          {bookDemo}
        </>
      )}
      {outcome !== undefined && outcome !== 'call-ended' && (
        <p className={classes.problem} role="alert">
          {PROBLEM_LINES[outcome]}
        </p>
      )}
    </div>
  );
}
