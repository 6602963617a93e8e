import { Stack } from '@mantine/core';
import type { ScreeningView } from '../../../server/contract/follow-up/screening.ts';
import { Time } from '../parts/time.tsx';
import { Answers } from './attempt.tsx';
import classes from './follow-up.module.css';

/** What the applicant has written, and how much they can still answer. */
export function Writing({ screening: { writing, openQuestions } }: { screening: ScreeningView }) {
  const { beganAt, sentAt, answers } = writing;
  const at = sentAt ?? beganAt;
  if (!at && openQuestions.length === 0) return null;
  return (
    <Stack gap={8}>
      {at && (
        <p className={classes.muted}>
          {sentAt ? 'Answered in writing' : 'Began to write, and sent nothing'} · <Time at={at} />
        </p>
      )}
      {answers.length > 0 && <Answers answers={answers} />}
      {openQuestions.length > 0 && (
        <p className={classes.muted}>
          Questions that the applicant can still answer in writing: {openQuestions.length}.
        </p>
      )}
    </Stack>
  );
}
