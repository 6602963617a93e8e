import { BOOK_DEMO_PATH } from '../../server/contract/paths.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './demo-card.module.css';
import type { Idle } from './demo-state.ts';
import { PROBLEM_LINES } from './problem-lines.ts';
import type { CallParts } from './use-call-parts.ts';
import { Waveform } from './waveform.tsx';

interface IdleViewProps {
  outcome: Idle['outcome'];
  withLinks: boolean;
  parts: CallParts | undefined;
}

export function IdleView({ outcome, withLinks, parts }: IdleViewProps) {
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

  switch (outcome) {
    case undefined:
      return (
        <div className={classes.centre}>
          <Waveform look="still" />
          <p className={classes.lead}>
            Play the applicant for a few minutes.
            <small>Answer out loud, as you would on the phone.</small>
          </p>
        </div>
      );
    case 'call-ended':
      return (
        <div className={classes.centre}>
          <Waveform look="low" />
          <output className={classes.lead}>
            The call has ended.
            <small>Applicants get one like it, seconds after applying.</small>
          </output>
          {bookDemo}
        </div>
      );
    case 'sample-ended':
      return parts && <parts.SampleResult>{bookDemo}</parts.SampleResult>;
    default:
      return (
        <div className={classes.centre}>
          <Waveform look="dimmed" />
          <p className={classes.problem} role="alert">
            {PROBLEM_LINES[outcome]}
          </p>
        </div>
      );
  }
}
