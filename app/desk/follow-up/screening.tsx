import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import {
  NEXT_STEP_LABELS,
  type NextStep,
  type ScreeningState,
  type ScreeningView,
} from '../../../server/contract/follow-up/screening.ts';
import {
  releaseCalls,
  resolveUnknownCall,
  stopCalls,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { call } from '../api.ts';
import { ConfirmDialog } from '../parts/confirm-dialog.tsx';
import { Tag, type Tone } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { useAction } from '../use-action.ts';
import { Attempt } from './attempt.tsx';
import classes from './follow-up.module.css';
import { SavedSwitch } from './saved-switch.tsx';

const STATES: Record<ScreeningState, [label: string, tone: Tone]> = {
  'awaiting-release': ['Waiting for release', 'accent'],
  queued: ['Queued', 'neutral'],
  calling: ['Calling', 'accent'],
  unknown: ['Needs a check', 'danger'],
  deciding: ['Choosing the next step', 'neutral'],
  finished: ['Finished', 'success'],
  'not-called': ['Not called', 'neutral'],
};

interface Props {
  id: number;
  screening: ScreeningView;
}

function Decision({ nextStep, reasons }: { nextStep: NextStep; reasons: string[] }) {
  return (
    <div className={classes.decision} data-step={nextStep}>
      <strong>Next step: {NEXT_STEP_LABELS[nextStep]}</strong>
      <ul aria-label="Reasons">
        {reasons.map((reason, index) => (
          <li key={index}>{reason}</li>
        ))}
      </ul>
    </div>
  );
}

function Resolution({ id, screening }: Props) {
  const [isConfirming, setConfirming] = useState(false);
  const resolve = (resolution: 'call-again' | 'leave-to-person') =>
    call(resolveUnknownCall, { params: { id }, json: { resolution } });
  const leave = useAction(() => resolve('leave-to-person'), 'Nothing was changed');
  return (
    <>
      <p className={classes.line}>
        Look in the voice platform's call log for a call named{' '}
        <code>{screening.attempts.at(-1)?.name}</code>, or ask the applicant.
      </p>
      <Group gap="xs">
        <Button variant="default" onClick={() => setConfirming(true)}>
          Call again
        </Button>
        <Button variant="default" loading={leave.isBusy} onClick={() => leave.run()}>
          Leave it to a person
        </Button>
      </Group>
      {isConfirming && (
        <ConfirmDialog
          title="Call again?"
          confirmLabel="It was not placed: call"
          isDestructive={false}
          onConfirm={() => resolve('call-again')}
          onClose={() => setConfirming(false)}
        >
          If the first call did ring, this phones the applicant a second time.
        </ConfirmDialog>
      )}
    </>
  );
}

export function Screening({ id, screening }: Props) {
  const { state, note, nextTryAt, nextStep, reasons, stoppedBy, attempts } = screening;
  const [label, tone] = STATES[state];
  const release = useAction(
    () => call(releaseCalls, { json: { applicationIds: [id] } }),
    'The call was not queued',
  );
  const isReleasable = !stoppedBy && (state === 'awaiting-release' || state === 'not-called');

  return (
    <>
      <h3 className={classes.subheading}>
        Screening call <Tag tone={tone}>{label}</Tag>
      </h3>
      {note && (
        <p className={classes.line}>
          {note}
          {nextTryAt && (
            <>
              {' '}
              Next try: <Time at={nextTryAt} />.
            </>
          )}
        </p>
      )}
      {state === 'unknown' && <Resolution id={id} screening={screening} />}
      {isReleasable && (
        <Group>
          <Button
            variant={state === 'not-called' ? 'default' : 'filled'}
            loading={release.isBusy}
            onClick={() => release.run()}
          >
            {state === 'not-called' ? 'Retry the call' : 'Release the call'}
          </Button>
        </Group>
      )}
      {nextStep && <Decision nextStep={nextStep} reasons={reasons} />}
      {attempts.toReversed().map((attempt) => (
        <Attempt key={attempt.name} attempt={attempt} />
      ))}
      <SavedSwitch
        key={id}
        label="Stop calls"
        description={
          stoppedBy === 'applicant'
            ? 'The applicant withdrew their consent.'
            : 'To this number, for any application.'
        }
        isOn={stoppedBy !== null}
        isDisabled={stoppedBy === 'applicant'}
        save={(isStopped) => call(stopCalls, { params: { id }, json: { isStopped } })}
      />
    </>
  );
}
