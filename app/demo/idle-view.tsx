import { bookDemoPathIn } from '../../server/contract/paths.ts';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './demo-card.module.css';
import type { Idle } from './demo-state.ts';
import type { CallParts } from './use-call-parts.ts';
import { Waveform } from './waveform.tsx';

interface IdleViewProps {
  outcome: Idle['outcome'];
  withLinks: boolean;
  parts: CallParts | undefined;
}

export function IdleView({ outcome, withLinks, parts }: IdleViewProps) {
  const { demo, shell, locale } = useMessages();
  const bookDemo = withLinks && (
    <a
      className={buttonClass('secondary', 'small')}
      href={bookDemoPathIn(locale)}
      target="_blank"
      rel="noopener"
    >
      {shell.actions.bookDemo}
    </a>
  );

  switch (outcome) {
    case undefined:
      return (
        <div className={classes.centre}>
          <Waveform look="still" />
          <p className={classes.lead}>
            {demo.invitation}
            <small>{demo.invitationHint}</small>
          </p>
        </div>
      );
    case 'call-ended':
      return (
        <div className={classes.centre}>
          <Waveform look="low" />
          <output className={classes.lead}>
            {demo.ended}
            <small>{demo.endedHint}</small>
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
            {demo.problems[outcome]}
          </p>
        </div>
      );
  }
}
