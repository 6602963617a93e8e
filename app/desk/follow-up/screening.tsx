import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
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
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import type { Tone } from '../../ui/notice.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { write } from '../write.ts';
import { Attempt } from './attempt.tsx';
import { AutoSaveSwitch } from './auto-save-switch.tsx';
import classes from './follow-up.module.css';
import { Writing } from './writing.tsx';

const STATES: Record<ScreeningState, [label: string, tone: Tone]> = {
  'awaiting-release': ['Waiting for release', 'accent'],
  queued: ['Queued', 'neutral'],
  calling: ['Calling', 'accent'],
  unknown: ['Needs a check', 'danger'],
  deciding: ['Choosing the next step', 'neutral'],
  writing: ['Waiting for written answers', 'neutral'],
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

function UnknownCallActions({ id, screening }: Props) {
  const [isConfirming, setConfirming] = useState(false);
  const resolve = (resolution: 'call-again' | 'leave-to-person') =>
    write(resolveUnknownCall, { params: { id }, json: { resolution } });
  const leave = useMutation({
    mutationFn: () => resolve('leave-to-person'),
    meta: { failureTitle: 'Nothing was changed' },
  });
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
        <Button variant="default" loading={leave.isPending} onClick={() => leave.mutate()}>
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
  const { state, note, nextTryAt, nextStep, reasons, stoppedBy, isReleasable, attempts } =
    screening;
  const { hasCall, writing, openQuestions } = screening;
  const releaseLabel = hasCall && openQuestions.length > 0 ? 'Release the call' : 'Release';
  const [label, tone] = STATES[state];
  const release = useMutation({
    mutationFn: () => write(releaseCalls, { json: { applicationIds: [id] } }),
    meta: { failureTitle: 'Nothing was released' },
  });

  return (
    <>
      <h3 className={classes.subheading}>
        {hasCall && !writing.sentAt ? 'Screening call' : 'Screening'} <Tag tone={tone}>{label}</Tag>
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
      {state === 'unknown' && <UnknownCallActions id={id} screening={screening} />}
      {isReleasable && (
        <Group>
          <Button
            variant={state === 'not-called' ? 'default' : 'filled'}
            loading={release.isPending}
            onClick={() => release.mutate()}
          >
            {state === 'not-called' ? 'Retry the call' : releaseLabel}
          </Button>
        </Group>
      )}
      {nextStep && <Decision nextStep={nextStep} reasons={reasons} />}
      <Writing screening={screening} />
      {attempts.toReversed().map((attempt) => (
        <Attempt key={attempt.name} attempt={attempt} />
      ))}
      {(hasCall || stoppedBy) && (
        <AutoSaveSwitch
          key={id}
          label="Stop calls"
          description={
            stoppedBy === 'applicant'
              ? 'The applicant withdrew their consent.'
              : 'To this number, for any application.'
          }
          isOn={stoppedBy !== null}
          isDisabled={stoppedBy === 'applicant'}
          save={(isStopped) => write(stopCalls, { params: { id }, json: { isStopped } })}
        />
      )}
    </>
  );
}
