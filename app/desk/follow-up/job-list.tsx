import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { retryJob, type JobView } from '../../../server/contract/follow-up/staff-operations.ts';
import type { Tone } from '../../ui/notice.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { write } from '../write.ts';
import classes from './follow-up.module.css';

const STATES: Record<JobView['state'] | 'withheld', [label: string, tone: Tone]> = {
  waiting: ['Waiting', 'neutral'],
  retrying: ['Delayed', 'accent'],
  done: ['Sent', 'success'],
  failed: ['Failed', 'danger'],
  withheld: ['Not sent', 'neutral'],
  held: ['Held after a restore', 'accent'],
};

function Job({ job: { jobId, label, state, problem, isWithheld, at } }: { job: JobView }) {
  const retry = useMutation({
    mutationFn: () => write(retryJob, { params: { id: jobId } }),
    meta: { failureTitle: 'It was not retried' },
  });
  const [word, tone] = STATES[isWithheld ? 'withheld' : state];
  const title = label.replace(/^The (.)/, (_, first: string) => first.toUpperCase());
  return (
    <li>
      <span>{title}</span>
      <Tag tone={tone}>{word}</Tag>
      {state !== 'done' && state !== 'waiting' && (
        <>
          <p className={classes.muted}>
            {problem}
            {state === 'retrying' && (
              <>
                {' '}
                Next try: <Time at={at} isBrief />.
              </>
            )}
          </p>
          <Button
            size="compact-sm"
            variant="default"
            aria-label={`Retry: ${title}`}
            loading={retry.isPending}
            onClick={() => retry.mutate()}
          >
            Retry
          </Button>
        </>
      )}
    </li>
  );
}

export function JobList({ jobs }: { jobs: JobView[] }) {
  return (
    <>
      <h3 className={classes.subheading}>Deliveries</h3>
      <ul className={classes.jobs}>
        {jobs.map((job) => (
          <Job key={job.jobId} job={job} />
        ))}
      </ul>
    </>
  );
}
